// Turns the real keyboard, the on-screen one and pasting into presses: a letter, Enter or Backspace.

export const lettersOf = (text) => text.replace(/[^a-z]/gi, "").toLowerCase();

export function listen({ table, field, press, isBusy }) {
  const isElsewhere = (target) =>
    document.querySelector("dialog[open]") ||
    (target !== field && target.closest("input:not([type=checkbox], [type=radio]), textarea, select"));

  // Otherwise the next Enter would press the button that has the focus.
  function takeFocus() {
    document.querySelector(":popover-open")?.hidePopover();
    if (document.activeElement !== field) table.focus({ preventScroll: true });
  }

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || isElsewhere(target)) return;
    if (key === "?") {
      document.getElementById("shortcuts").showModal();
    } else if (event.shiftKey && /^f$/i.test(key)) {
      if (document.fullscreenElement) document.exitFullscreen();
      else document.documentElement.requestFullscreen?.().catch(() => {});
    } else if (key === "Enter") {
      if (target.closest("a, button, summary")) return;
      if (!event.repeat) press(key);
    } else if (key === "Backspace" || /^[a-z]$/i.test(key)) {
      // The text field edits itself, which is what a screen reader echoes.
      if (target === field && !isBusy()) return;
      takeFocus();
      press(key.length === 1 ? key.toLowerCase() : key);
    } else {
      return;
    }
    event.preventDefault();
  });

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text").trim();
    if (event.target === field || isElsewhere(event.target) || !/^[a-z]+$/i.test(text)) return;
    takeFocus();
    [...lettersOf(text)].forEach(press);
  });

  table.addEventListener("click", (event) => {
    const key = event.target.closest("[data-key]");
    if (key) press(key.dataset.key);
    const byPointer = event.detail > 0;
    if (byPointer && event.target.closest("[data-key], .tools button:not([data-opens])")) takeFocus();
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
