// The second tap of a double tap was meant for what was there before, not for what has just appeared.
import { keep, takeBack } from "./storage.js";

const GUARD_MS = 400;
// Long enough for a page to load, or for the last row to finish turning.
const RECENT_MS = 3000;
const FINGER_PX = 32;

let last = JSON.parse(takeBack("tap"));
let guarded = null;

// Only the spot under the finger is guarded, so a quick tap anywhere else still counts.
export function screenChanged() {
  guarded = last && Date.now() - last.at < RECENT_MS ? { ...last, at: Date.now() } : null;
}

function isStray({ clientX: x, clientY: y, target }) {
  const isSameTap = guarded && Date.now() - guarded.at < GUARD_MS && Math.hypot(x - guarded.x, y - guarded.y) < FINGER_PX;
  // Keys, and a pager's links, are there to be tapped in quick succession.
  return isSameTap && !target.closest("[data-key], .pager");
}

// It must not move the focus either, or the next Enter would press what it touched.
addEventListener("mousedown", (event) => isStray(event) && event.preventDefault(), true);

addEventListener("click", (event) => {
  if (!event.detail) return; // From a keyboard.
  if (isStray(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = { x: event.clientX, y: event.clientY, at: Date.now() };
  }
}, true);

addEventListener("close", screenChanged, true);
addEventListener("pagehide", () => keep("tap", JSON.stringify(last)));
screenChanged();
