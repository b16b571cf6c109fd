// A round in play: holds the typed word, sends moves, and keeps what is typed meanwhile.
import "./clock.js";
import "./share.js";
import { failureCause } from "./failure.js";
import { dismissIntro } from "./intro.js";
import { lettersOf, listen } from "./keys.js";
import { clearProblem, say } from "./message.js";
import { paint, shake, spell } from "./tiles.js";

const table = document.getElementById("table");
const form = document.getElementById("guess-form");
const field = form.elements.guess;

const playedRows = () => [...table.querySelectorAll("#board [data-played]")];
const openRows = () => [...table.querySelectorAll("#board[data-state=open] [data-row]:not([data-played])")];

// The request in flight, and the presses that wait for the next row.
let sending = null;
let waiting = [];

const edit = (word, key, room) => (key === "Backspace" ? word.slice(0, -1) : (word + key).slice(0, room));

function draw() {
  const [current, next] = openRows();
  if (!current) return;
  const room = current.children.length;
  const typed = lettersOf(field.value).slice(0, room);
  if (field.value !== typed) field.value = typed;
  if (typed || playedRows().length) dismissIntro();
  current.classList.add("current");
  current.classList.toggle("sending", Boolean(sending?.word));
  paint(current, typed);
  const nextWord = waiting.slice(0, (waiting.indexOf("Enter") + 1 || waiting.length + 1) - 1);
  if (next) paint(next, nextWord.reduce((word, key) => edit(word, key, room), ""));
}

function press(key) {
  const [current] = openRows();
  if (!current) return;
  if (sending) {
    waiting.push(key);
  } else if (key === "Enter") {
    form.requestSubmit();
  } else {
    clearProblem();
    field.value = edit(field.value, key, current.children.length);
    current.scrollIntoView({ block: "nearest" });
  }
  draw();
}

function finish(xhr) {
  const { word, isMove } = sending;
  sending = null;
  const arrived = word && playedRows().some((row) => row.dataset.played === word);
  const isSpent = arrived && [200, 409].includes(xhr.status);
  if (isSpent) field.value = "";
  if (isSpent && xhr.status === 409) say(`${word.toUpperCase()} had already arrived, and counts once.`);
  if (xhr.status === 422 && word !== undefined) shake(openRows()[0]);
  if (isMove && ![200, 409, 422].includes(xhr.status)) {
    const advice = word ? "Your word is kept: press Enter to try again." : "Please try again.";
    say(`${failureCause(xhr)} ${advice}`, { problem: true });
  }
  // Letters meant for the next row keep waiting while this one is still to be mended.
  if (isSpent || !word || waiting[0] === "Backspace") waiting.splice(0).forEach(press);
  else waiting = waiting.filter((key) => key !== "Enter");
  draw();
  openRows()[0]?.scrollIntoView({ block: "nearest" });
  if (!openRows().length) document.getElementById("end").focus({ preventScroll: true });
}

form.addEventListener("htmx:configRequest", ({ detail }) => {
  sending = { isMove: detail.verb === "post" };
  if (!sending.isMove) {
    [...detail.formData.keys()].forEach((name) => detail.formData.delete(name));
    return;
  }
  detail.parameters.row = playedRows().length;
  const otherAction = detail.triggeringEvent.submitter?.getAttribute("formaction");
  if (otherAction) detail.path = otherAction;
  else sending.word = spell(field.value, openRows()[0], { sending: true }).join("").replaceAll("_", "");
  detail.parameters.guess = sending.word ?? "";
});

// htmx takes no new request until its own handler has returned.
form.addEventListener("htmx:afterRequest", ({ detail }) => queueMicrotask(() => finish(detail.xhr)));

field.addEventListener("input", (event) => {
  clearProblem();
  if (!event.isComposing) draw();
});
field.addEventListener("compositionend", draw);

// A double click means one hint, however quickly the first is answered.
table.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("[formaction]")) event.preventDefault();
});

// The round may have gone on in another tab, or on another device.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !sending && openRows().length) {
    htmx.ajax("GET", form.dataset.boardUrl, { source: form, swap: "none" }).catch(() => {});
  }
});

// Changing a setting loads the page again, which must not lose a half-typed word.
const draftKey = `draft ${form.dataset.boardUrl}`;
document.addEventListener("submit", ({ target }) => {
  if (target.matches("[data-keeps-typing]")) sessionStorage.setItem(draftKey, field.value);
});
field.value ||= sessionStorage.getItem(draftKey) ?? "";
sessionStorage.removeItem(draftKey);

listen({ table, field, press, isBusy: () => Boolean(sending) });
draw();
openRows()[0]?.scrollIntoView({ block: "nearest" });
