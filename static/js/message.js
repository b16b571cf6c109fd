// The line above the board. Problems stay until the player types; anything else fades.

const box = document.getElementById("message");
let timer;

export function say(text, { problem = false } = {}) {
  const line = document.createElement("p");
  line.textContent = text;
  line.classList.toggle("problem", problem);
  box.replaceChildren(line);
}

export function clearProblem() {
  box.querySelector(".problem")?.remove();
}

function fadeLater() {
  clearTimeout(timer);
  timer = setTimeout(() => box.querySelectorAll("p:not(.problem)").forEach((line) => line.remove()), 7000);
}

new MutationObserver(fadeLater).observe(box, { childList: true });
fadeLater();
