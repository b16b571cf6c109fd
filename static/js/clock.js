// Runs the round's clock and the countdown from the server's time, whatever this device's is.

const shownAt = new WeakMap();

function format(total) {
  const [hours, minutes, seconds] = [total / 3600, (total / 60) % 60, total % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  if (hours > 25) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

function secondsSinceShown(element) {
  if (!shownAt.has(element)) shownAt.set(element, Date.now());
  return (Date.now() - shownAt.get(element)) / 1000;
}

// By this browser's zone, which the server doesn't know yet on a first visit.
function secondsToMidnight(tab) {
  const sent = new Date(tab.dataset.now * 1000);
  const midnight = new Date(sent.getFullYear(), sent.getMonth(), sent.getDate() + 1);
  return (midnight - sent) / 1000 - secondsSinceShown(tab);
}

// The board stays as it is, and the new word is offered beside it.
function offerNewDay(tab) {
  delete tab.dataset.now;
  tab.className = "today offered";
  tab.removeAttribute("aria-current");
  tab.lastElementChild.textContent = "New word out";
  for (const stale of document.querySelectorAll("[data-countdown], #unfinished")) stale.closest("span, p").remove();
  document.getElementById("announcer").textContent = "A new day has begun, with a new daily word.";
}

function show(clock, seconds) {
  const text = format(Math.max(0, seconds));
  if (clock && clock.textContent !== text) clock.textContent = text;
}

function tick() {
  const clock = document.querySelector("[data-elapsed]");
  if (clock) show(clock, Number(clock.dataset.elapsed) + secondsSinceShown(clock));
  const tab = document.querySelector("[data-now]");
  if (!tab) return;
  show(document.querySelector("[data-to-midnight]"), secondsToMidnight(tab));
  if (secondsToMidnight(tab) < -1) offerNewDay(tab);
}

tick();
setInterval(tick, 250);
