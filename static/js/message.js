// The line under the board. Problems stay until the player types; anything else fades.
import { takeBack } from "./storage.js";
import { screenChanged } from "./taps.js";

const box = document.getElementById("message");
let timer;

export function say(text, { problem = false, unseen = false, link } = {}) {
  const line = document.createElement("p");
  line.textContent = text;
  if (link) line.append(" ", Object.assign(document.createElement("a"), { href: link[0], textContent: link[1] }));
  line.classList.toggle("problem", problem);
  line.classList.toggle("visually-hidden", unseen);
  box.replaceChildren(line);
}

export function clearProblem() {
  box.querySelector(".problem")?.remove();
}

function fadeLater() {
  clearTimeout(timer);
  if (document.hidden) return; // Nobody has read it yet.
  timer = setTimeout(() => box.querySelectorAll("p:not(.problem)").forEach((line) => line.remove()), 7000);
}

// It lies over the known letters, so a tap puts it away.
box.addEventListener("click", ({ target }) => {
  if (target.closest("a")) return;
  box.replaceChildren();
  screenChanged();
});

new MutationObserver(fadeLater).observe(box, { childList: true });
document.addEventListener("visibilitychange", fadeLater);
fadeLater();

// Left by site.js, when another tab signed out.
const notice = takeBack("notice");
if (notice) say(notice);
