// Turns the real keyboard, the on-screen one and pasting into presses: a letter, a blank, an arrow,
// Enter or Backspace.
import { isLetters, lettersOf, takesAccents } from "./alphabet.js";
import { BLANK } from "./draft.js";
import { closeMenu } from "./menu.js";
import { say } from "./message.js";
import { sentence } from "./sentences.js";

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => {});
}

export function listen({ table, field, press, isPlainEdit, isOpen }) {
  const isElsewhere = (target) =>
    document.querySelector("dialog[open]") ||
    (target !== field && target.closest("input:not([type=checkbox], [type=radio]), textarea, select"));

  // Otherwise the next Enter would press the button that has the focus.
  function takeFocus() {
    closeMenu();
    if (document.activeElement !== field) table.focus({ preventScroll: true });
  }

  // Only a text field can put an accent on a letter, by a dead key or a long press.
  function focusField() {
    if (!takesAccents || !isOpen() || document.activeElement === field) return;
    field.form.classList.add("borrowed");
    field.addEventListener("blur", () => field.form.classList.remove("borrowed"), { once: true });
    field.focus({ preventScroll: true });
  }

  // The cursor is hidden while letters would go to another field.
  const showCursor = () => table.toggleAttribute("data-away", Boolean(isElsewhere(document.activeElement)));
  for (const name of ["focusin", "focusout", "close"]) document.addEventListener(name, showCursor, true);
  showCursor();

  function type(key) {
    takeFocus();
    press(key);
  }

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isAccented = takesAccents && /^([^ -~]|Dead)$/.test(key);
    // Option and AltGr make accents. Otherwise they, like Ctrl, make a shortcut.
    const isShortcut = event.metaKey || (event.altKey ? !isAccented : event.ctrlKey);
    if (isShortcut || event.isComposing || isElsewhere(target)) return;
    if (key === "Dead") return focusField();
    const isOnControl = target !== field && target.closest("a, button, summary, input");
    if (key === "?") {
      document.getElementById("shortcuts").showModal();
    } else if (key === "Enter") {
      if (isOnControl && !event.repeat) return;
      if (!event.repeat) type(key);
    } else if (event.shiftKey && /^f$/i.test(key)) {
      if (!event.repeat) toggleFullScreen();
    } else if (key === "ArrowLeft" || key === "ArrowRight") {
      if (isOnControl || event.shiftKey || !isOpen()) return;
      press(key);
    } else if (key === "Backspace" || (key.length === 1 && isLetters(key, `${BLANK} `))) {
      if (key === " " && (isOnControl || !isOpen())) return;
      // The text field edits itself, which is what a screen reader echoes.
      if (target === field && isPlainEdit(key) && !isAccented) return;
      (key === "Backspace" ? [key] : [...lettersOf(key.replace(" ", BLANK), BLANK)]).forEach(type);
      if (key.length === 1 && lettersOf(key).length > 1) say(sentence("twoTiles", { sign: key, letters: lettersOf(key).toUpperCase() }));
      focusField();
    } else {
      return;
    }
    event.preventDefault();
  });

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text").trim();
    if (isElsewhere(event.target) || !isLetters(text, BLANK)) return;
    event.preventDefault();
    [...lettersOf(text, BLANK)].forEach(type);
  });

  // On a touch screen this would raise its own keyboard.
  const offerField = () => matchMedia("(pointer: fine)").matches && !document.getElementById("intro") && focusField();
  table.addEventListener("focus", () => setTimeout(() => document.activeElement === table && offerField()));
  offerField();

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
