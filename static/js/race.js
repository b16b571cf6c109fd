// A race's clock, which runs from the server's time, and the player's own line among the others.
import { format, secondsSinceShown } from "./clock.js";

const byId = (id) => document.getElementById(id);

function tick() {
  const clock = byId("race-clock");
  if (!clock.dataset.left) return;
  const left = Math.max(0, clock.dataset.left - secondsSinceShown(clock));
  const text = clock.matches(".playing") ? format(Math.ceil(left)) : String(Math.ceil(left));
  if (clock.lastElementChild.textContent !== text) clock.lastElementChild.textContent = text;
  clock.classList.toggle("soon", left <= 10);
  // Everyone asks at the same moment, rather than at their next poll.
  if (!left && !("asked" in clock.dataset)) {
    clock.dataset.asked = "";
    htmx.trigger(byId("poll"), "due");
  }
}

function markOwn() {
  document.querySelector(`[data-racer="${byId("race").dataset.own}"]`)?.classList.add("own");
}

// The word's end waits for the player's own last row to turn.
document.addEventListener("htmx:beforeRequest", (event) => {
  if (event.detail.elt.id === "poll" && document.querySelector("[data-turning]")) event.preventDefault();
});
document.addEventListener("visibilitychange", () => document.hidden || htmx.trigger(byId("poll"), "due"));
document.addEventListener("htmx:oobAfterSwap", () => (markOwn(), tick()));

markOwn();
tick();
setInterval(tick, 100);
