// Runs the round's clock and the countdown from the server's time, whatever this device's is.
import { sentence } from "./sentences.js";

const LONGEST_SITTING_S = 6 * 3600; // As on the server.
const shownAt = new WeakMap();

export function format(total) {
  const [hours, minutes, seconds] = [total / 3600, (total / 60) % 60, total % 60].map(Math.floor);
  const two = (number) => String(number).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

export function secondsSinceShown(element) {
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
  tab.lastElementChild.textContent = sentence("newWord");
  for (const stale of document.querySelectorAll("[data-countdown], #unfinished")) stale.closest("p").remove();
  for (const part of document.querySelectorAll("[data-new-day]")) part.hidden = part.dataset.newDay === "hides";
  document.querySelector("[data-shares]")?.classList.toggle("primary", !document.querySelector("[data-new-day]"));
  document.getElementById("announcer").textContent = sentence("newDay");
}

function show(clock, seconds) {
  const text = format(Math.max(0, seconds));
  if (clock && clock.textContent !== text) clock.textContent = text;
}

function tick() {
  const clock = document.querySelector("[data-elapsed]");
  const seconds = clock && Number(clock.dataset.elapsed) + secondsSinceShown(clock);
  if (seconds > LONGEST_SITTING_S) clock.remove();
  else show(clock, seconds);
  const tab = document.querySelector("[data-now]");
  if (!tab) return;
  show(document.querySelector("[data-to-midnight]"), secondsToMidnight(tab));
  if (secondsToMidnight(tab) < -1) offerNewDay(tab);
}

tick();
setInterval(tick, 250);
