// Runs the round's clock and the countdown from the server's figures, whatever this device's time is.

const shownAt = new WeakMap();

function format(total) {
  const [hours, minutes, seconds] = [total / 3600, (total / 60) % 60, total % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

function secondsSinceShown(element) {
  if (!shownAt.has(element)) shownAt.set(element, Date.now());
  return (Date.now() - shownAt.get(element)) / 1000;
}

// The board stays as it is, and the new word is offered beside it.
function offerNewDay(link) {
  delete link.dataset.newDayIn;
  link.className = "today offered";
  link.removeAttribute("aria-current");
  link.firstElementChild.textContent = "Play today’s word";
  link.lastElementChild.textContent = "A new day has begun";
  document.querySelector("[data-countdown]")?.remove();
  document.getElementById("announcer").textContent = "A new day has begun, with a new daily word.";
}

function tick() {
  for (const clock of document.querySelectorAll("[data-elapsed], [data-remaining]")) {
    const { elapsed, remaining } = clock.dataset;
    const passed = secondsSinceShown(clock);
    const text = format(Math.max(0, elapsed ? Number(elapsed) + passed : remaining - passed));
    if (clock.textContent !== text) clock.textContent = text;
  }
  const today = document.querySelector("[data-new-day-in]");
  if (today && secondsSinceShown(today) > Number(today.dataset.newDayIn) + 1) offerNewDay(today);
}

tick();
setInterval(tick, 250);
