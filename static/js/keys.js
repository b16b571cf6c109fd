// Turns the real keyboard, the on-screen one and pasting into presses: a letter, a blank, Enter or
// Backspace.
import { closeMenu } from "./menu.js";
import { BLANK } from "./tiles.js";

export const lettersOf = (text) => text.replace(/[^a-z]/gi, "").toLowerCase();

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => {});
}

// `room` says whether the row is "empty", "begun", "full", or "none" once the round is over.
export function listen({ table, field, press, isBusy, room }) {
  const isElsewhere = (target) =>
    document.querySelector("dialog[open]") ||
    (target !== field && target.closest("input:not([type=checkbox], [type=radio]), textarea, select"));

  // Otherwise the next Enter would press the button that has the focus.
  function takeFocus() {
    closeMenu();
    if (document.activeElement !== field) table.focus({ preventScroll: true });
  }

  function type(key) {
    takeFocus();
    press(key);
  }

  // No word begins with two Fs, so that can be the shortcut.
  function capitalF() {
    const isSecond = field.value === "f" && !isBusy();
    if (!isSecond && room() !== "none") return type("f");
    press("Backspace");
    toggleFullScreen();
  }

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || isElsewhere(target)) return;
    const isOnControl = target !== field && target.closest("a, button, summary, input");
    if (key === "?") {
      document.getElementById("shortcuts").showModal();
    } else if (key === "Enter") {
      if (isOnControl && !event.repeat) return;
      if (!event.repeat) type(key);
    } else if (event.shiftKey && /^f$/i.test(key)) {
      capitalF();
    } else if (/^([a-z_ ]|Backspace)$/i.test(key)) {
      if (key === " " && (isOnControl || room() === "none")) return;
      // The text field edits itself, which is what a screen reader echoes.
      if (target === field && !isBusy() && room() !== "full") return;
      type(key === "Backspace" ? key : key.toLowerCase().replace(" ", BLANK));
    } else {
      return;
    }
    event.preventDefault();
  });

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text").trim();
    if (event.target === field || isElsewhere(event.target) || !/^[a-z_]+$/i.test(text)) return;
    [...text.toLowerCase()].forEach(type);
  });

  table.addEventListener("click", (event) => {
    const key = event.target.closest("[data-key]");
    const byPointer = event.detail > 0;
    if (key) (byPointer ? type : press)(key.dataset.key);
    else if (event.target.closest(".tools button:not([data-opens])")) takeFocus();
  });

  // Marks are copied onto the keys that are there: replacing a key under a finger loses the tap.
  document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
    if (detail.target.id !== "keyboard") return;
    detail.shouldSwap = false;
    for (const fresh of detail.fragment.querySelectorAll("[data-key]")) {
      const key = detail.target.querySelector(`[data-key="${fresh.dataset.key}"]`);
      for (const name of ["class", "data-mark", "aria-label"]) {
        if (fresh.hasAttribute(name)) key.setAttribute(name, fresh.getAttribute(name));
        else key.removeAttribute(name);
      }
    }
  });
}
