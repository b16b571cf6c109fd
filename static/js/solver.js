// Both solvers' pages. Typing and colouring are local; htmx fetches the advice.
import { failureCause, onFailure } from "./failure.js";
import { cycle, isBlank, isComplete, isWaiting, parts, remove, rows, settle, typed } from "./editor.js";
import { screenChanged } from "./taps.js";

const byId = (id) => document.getElementById(id);
const form = () => byId("solver-form");
const failure = byId("failure");
// Long enough that two taps on a tile make one request.
const PAUSE_MS = 350;
let timer, retry;

// `part` is what the reply replaces: the advice alone, or the rows too.
function ask(part, { withGrid = false } = {}) {
  clearTimeout(timer);
  const query = new URLSearchParams(new FormData(form()));
  if (!withGrid) query.delete("grid");
  retry = () => ask(part, { withGrid });
  const reply = htmx.ajax("get", `${form().action}?${query}`, { source: "#solver", target: part, swap: "outerHTML show:none" });
  reply.catch(() => {}); // It was overtaken, or `onFailure` has it.
}

// The advice on screen is for other rows now, so it can't be taken until the new advice comes.
function rowsChanged(wait = 0) {
  htmx.trigger(byId("solver"), "htmx:abort");
  byId("solver").classList.add("stale");
  clearTimeout(timer);
  timer = setTimeout(() => ask("#results"), wait);
}

addEventListener("click", (event) => {
  if (!event.target.closest(".stale :is(#results, .step) a")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

document.addEventListener("input", ({ target }) => {
  const row = target.closest("#editor li");
  if (!row) return;
  typed(row);
  const wasSent = rows().indexOf(row) < byId("results").dataset.rows;
  if (wasSent || isComplete(row)) rowsChanged(isComplete(row) ? PAUSE_MS : 3 * PAUSE_MS);
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("#editor button");
  if (!button) return;
  event.preventDefault();
  const row = button.closest("li");
  if (isBlank(row) && row === rows().at(-1)) return;
  if (button.name === "remove") {
    remove(row);
    screenChanged(); // Another row's button has taken its place.
  } else if (button.name === "confirm") settle(row);
  else cycle(row, button);
  rowsChanged(button.name === "cycle" ? PAUSE_MS : 0);
});

// A grid pasted into a word's field is still a grid.
document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (!event.target.closest("#editor") || !/\p{Extended_Pictographic}|_square:/u.test(text)) return;
  event.preventDefault();
  form().elements.grid.value = text;
  ask("#solver", { withGrid: true });
});

document.addEventListener("change", ({ target }) => {
  if (target.form === form() && target.name && target.matches("[type=radio], [type=checkbox]")) ask("#solver");
});

document.addEventListener("submit", (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  if (event.submitter?.id === "use-grid") return ask("#solver", { withGrid: true });
  const row = document.activeElement.closest("#editor li");
  if (row && isWaiting(row)) settle(row);
  rowsChanged();
  if (!row || !isComplete(row)) return;
  // On a phone the keyboard makes way for the tiles; elsewhere typing goes on in the next row.
  if (matchMedia("(pointer: coarse)").matches) parts(row).word.blur();
  else parts(row.nextElementSibling).word.focus();
});

document.addEventListener("htmx:beforeRequest", ({ detail: { elt } }) => {
  if (!elt.matches("a")) return;
  clearTimeout(timer);
  retry = () => elt.click();
});

document.addEventListener("htmx:afterSwap", ({ detail: { target, requestConfig } }) => {
  if (target.id === "pick") return;
  failure.hidden = true;
  byId("solver").classList.remove("stale");
  for (const row of rows().slice(byId("results").dataset.rows)) parts(row).step.replaceChildren();
  if (requestConfig.elt.matches("[data-rejects]")) screenChanged();
  // A word chosen from far down the table becomes a row at the top.
  const isChosen = requestConfig.elt.matches("a.word:not(.button), .pick .button");
  if (isChosen && form().getBoundingClientRect().top < 0) scrollTo(0, 0);
  if (isChosen) byId("confirm")?.focus({ preventScroll: true });
});

// The header's ways back lead to the rows as they are now.
for (const name of ["htmx:pushedIntoHistory", "htmx:replacedInHistory"]) {
  document.addEventListener(name, () => {
    const here = location.pathname + location.search;
    for (const field of document.querySelectorAll("#menu [name=next]")) field.value = here;
    if (byId("sign-in")) byId("sign-in").search = new URLSearchParams({ next: here });
  });
}

onFailure(({ elt, xhr }) => {
  if (!elt.matches("a, #solver")) retry = () => ask("#results");
  failure.firstElementChild.textContent = `${failureCause(xhr)} Your rows are kept.`;
  failure.hidden = false;
});
failure.querySelector("button").addEventListener("click", () => retry());
