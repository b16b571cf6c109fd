// Both solvers' pages: what taps and keys do. Each changes the form, and the advice follows.
import { changed, form, isStale } from "./advice.js";
import * as editor from "./editor.js";
import { screenChanged } from "./taps.js";

// Long enough that two taps on a tile make one request.
const PAUSE_MS = 350;
// On a phone, a focused field brings up a keyboard that covers the advice.
const hasKeys = () => !matchMedia("(pointer: coarse)").matches;
let wantsPick = false;
let isPasting = false;
let touched;

function choose(word) {
  wantsPick = false;
  const colours = editor.loneColours();
  editor.choose(word);
  touched = editor.waiting();
  if (colours) editor.giveColours(touched, colours);
  if (form().getBoundingClientRect().top < 0) scrollTo(0, 0);
  if (hasKeys()) editor.focusNext();
  screenChanged();
  changed();
}

// Enter may come before the advice that it is meant for.
function takePick() {
  const pick = !isStale() && document.querySelector("[data-pick]");
  wantsPick = isStale() || Boolean(document.querySelector("#results [hx-trigger]"));
  if (pick) choose(pick.dataset.pick);
  else if (!wantsPick && editor.loneColours()) {
    editor.addWordless(editor.loneColours());
    editor.focusNext();
    changed();
  }
}

function useGrid(grid) {
  isPasting = true;
  changed({ redraws: true, grid });
}

document.addEventListener("input", ({ target }) => {
  wantsPick = false;
  const row = target.closest("#editor li");
  if (!row) return;
  touched = row;
  row.classList.remove("open");
  editor.typed(row);
  if (row !== editor.draft()) changed({ wait: editor.isWhole(row) ? PAUSE_MS : 3 * PAUSE_MS });
});

// A whole word is shown as tiles, until its field is opened to mend it.
function openField({ target }) {
  for (const row of editor.rows()) row.classList.toggle("open", target === editor.parts(row).word);
}
document.addEventListener("click", openField);
document.addEventListener("keyup", (event) => /^(Tab|Arrow|Home)/.test(event.key) && openField(event));

document.addEventListener("click", (event) => {
  const button = event.target.closest("#editor button");
  if (!button) return;
  event.preventDefault();
  const row = button.closest("li");
  if (row === editor.draft() && editor.isBlank(row)) return editor.focusNext();
  [touched, wantsPick] = [row, false];
  if (button.name === "remove") {
    editor.remove(row);
    screenChanged(); // Another row's button has taken its place.
  } else if (button.name === "confirm") editor.settle(row);
  else editor.cycle(row, button);
  changed({ wait: button.name === "cycle" ? PAUSE_MS : 0 });
});

// These links' addresses are for a new tab, and for browsers with no scripts.
document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-chooses], [data-starts-over]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  if (link.dataset.chooses) return isStale() || choose(link.dataset.chooses);
  wantsPick = false;
  editor.clear();
  if (hasKeys()) editor.focusNext();
  screenChanged();
  changed();
}, true);

// A grid, or several rows, may be pasted into a word's field.
document.addEventListener("paste", (event) => {
  const grid = event.clipboardData.getData("text");
  if (!event.target.closest("#editor") || !/\p{Extended_Pictographic}|_square:|\n/u.test(grid.trim())) return;
  event.preventDefault();
  useGrid(grid);
});

document.addEventListener("change", ({ target }) => {
  if (target.form === form() && target.name && target.matches("[type=radio], [type=checkbox], select")) changed({ redraws: true });
});

document.addEventListener("submit", (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  if (event.submitter?.id === "use-grid") return useGrid(form().elements.grid.value);
  let row = document.activeElement.closest("#editor li");
  if (!row || (row === editor.draft() && editor.isBlank(row))) return takePick();
  if (row === editor.draft() && editor.loneColours()) {
    row = editor.uncoloured();
    if (!row) return takePick();
    editor.giveColours(row, editor.loneColours());
  } else editor.enter(row);
  row.classList.remove("open");
  changed();
  if (!editor.isWhole(row)) return editor.parts(row).word.focus();
  if (hasKeys()) editor.focusNext();
  else editor.parts(row).word.blur();
});

// Typing needs no field to be chosen first.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("[name=word], textarea, select, header, dialog, [popover]")) return;
  if (/^([\p{L}012]|Dead)$/u.test(key)) editor.focusNext();
  else if (key === "Enter" && !target.closest("a, button, input, summary")) takePick();
});

// A folded row that is at fault comes out, without moving the row that is being worked on.
function unfoldFaults() {
  const top = () => (touched?.isConnected ? touched.getBoundingClientRect().top : 0);
  const before = top();
  for (const row of editor.rows()) {
    const isInHand = row === touched && row.classList.contains("faulty");
    row.classList.toggle("faulty", isInHand || Boolean(row.querySelector("[data-fault]")));
  }
  scrollBy(0, top() - before);
}

document.addEventListener("advised", () => {
  unfoldFaults();
  if (wantsPick) takePick();
  if (isPasting && hasKeys()) editor.focusNext();
  isPasting = false;
  // Once the game is over, Enter leads on.
  const isIdle = document.activeElement === editor.parts(editor.draft()).word && editor.isBlank(editor.draft());
  if (isIdle) document.querySelector("#over a")?.focus({ preventScroll: true });
});

// What a link brings may put another link under the finger.
document.addEventListener("htmx:afterSwap", ({ detail: { requestConfig } }) => {
  if (!requestConfig.elt.matches("a")) return;
  screenChanged();
  // The link has gone with the old advice, and would take the focus with it.
  if (hasKeys() && document.activeElement === document.body) editor.focusNext();
});

unfoldFaults();
if (hasKeys() && !location.hash) editor.focusNext();
