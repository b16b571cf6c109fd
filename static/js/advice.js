// Keeps a solver's advice in step with its form, which alone owns the rows and the options.
// From a change until its reply the page is stale: replies to earlier questions are dropped, and the
// links, which were made for other rows, are dead.
import { draft, parts, rows, sentText, showExpected, typed, waiting } from "./editor.js";
import { failureCause, onFailure } from "./failure.js";

const byId = (id) => document.getElementById(id);
const failure = byId("failure");

export const form = () => byId("solver-form");
export const isStale = () => byId("solver").classList.contains("stale");

function question() {
  const query = new URLSearchParams(new FormData(form()));
  for (const name of ["grid", "word"]) query.delete(name);
  for (const row of rows()) query.append("word", sentText(row));
  // The last colours are the draft's.
  const colours = query.getAll("colours").slice(0, -1);
  query.delete("colours");
  for (const marks of colours) query.append("colours", marks);
  if (!waiting()) query.delete("waiting");
  return query;
}

// What a reply replaces: the advice alone, or after a change of options the rows too.
let part = "#results";
let answered = String(question());
let timer, retry, unsent;

function ask(grid) {
  const query = question();
  if (grid !== undefined) query.set("grid", grid);
  retry = () => ask(grid);
  const reply = htmx.ajax("get", `${form().action}?${query}`, { source: "#solver", target: part, swap: "outerHTML show:none" });
  reply.catch(() => {}); // It was overtaken, or `onFailure` has it.
}

export function changed({ wait = 0, redraws = false, grid } = {}) {
  if (!isStale() && !redraws && String(question()) === answered) return;
  if (redraws) part = "#solver";
  htmx.trigger(byId("solver"), "htmx:abort");
  byId("solver").classList.add("stale");
  failure.hidden = true;
  clearTimeout(timer);
  timer = setTimeout(() => ask(grid), wait);
}

document.addEventListener("htmx:confirm", (event) => {
  const { elt } = event.detail;
  if (!elt.closest("#solver-form")) return;
  if (isStale()) event.preventDefault();
  else retry = elt.matches("a") ? () => elt.click() : () => changed({ redraws: true });
});

document.addEventListener("htmx:beforeSwap", () => {
  const { word } = parts(draft());
  const focused = rows().findIndex((row) => parts(row).word === document.activeElement);
  unsent = { isOpen: byId("pools").open, text: word.value, focused: focused < 0 ? null : focused - rows().length };
});

document.addEventListener("htmx:afterSwap", ({ detail: { target } }) => {
  if (target.id === "solver") {
    byId("pools").open = unsent.isOpen;
    parts(draft()).word.value = unsent.text;
    typed(draft());
    if (unsent.focused !== null) parts(rows().at(unsent.focused) ?? draft()).word.focus({ preventScroll: true });
  }
  if (target.id !== "pick") {
    failure.hidden = true;
    byId("solver").classList.remove("stale");
    for (const row of rows().slice(byId("results").dataset.rows)) parts(row).step.replaceChildren();
    showExpected();
    [part, answered] = ["#results", String(question())];
  }
  document.dispatchEvent(new Event("advised"));
});

onFailure(({ xhr }) => {
  failure.firstElementChild.textContent = `${failureCause(xhr)} Your rows are kept.`;
  failure.hidden = false;
});
failure.querySelector("button").addEventListener("click", () => retry());

// The header's ways back lead to the rows as they are now.
for (const name of ["htmx:pushedIntoHistory", "htmx:replacedInHistory"]) {
  document.addEventListener(name, () => {
    const here = location.pathname + location.search;
    for (const field of document.querySelectorAll("#menu [name=next]")) field.value = here;
    if (byId("sign-in")) byId("sign-in").search = new URLSearchParams({ next: here });
  });
}
