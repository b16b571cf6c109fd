// A round in play: holds the typed word, sends moves, and keeps what is typed meanwhile.
import "./clock.js";
import "./share.js";
import { lettersOf } from "./alphabet.js";
import { BLANK, draftOf, pressed, textOf } from "./draft.js";
import { failureCause } from "./failure.js";
import { dismissIntro, isNaming, whenNamed } from "./intro.js";
import { listen } from "./keys.js";
import { clearProblem, say } from "./message.js";
import { keep, takeBack } from "./storage.js";
import { screenChanged } from "./taps.js";
import { paint, shake, withGiven } from "./tiles.js";
import { holdBack, release, turn } from "./turning.js";
import { sentence } from "./sentences.js";

const table = document.getElementById("table");
const form = document.getElementById("guess-form");
const field = form.elements.guess;
const draftKey = `draft ${form.dataset.boardUrl.split("?")[0]} ${form.elements.shown_for?.value ?? ""}`.trim();

const playedRows = () => [...table.querySelectorAll("#board [data-played]")];
const openRows = () => [...table.querySelectorAll("#board[data-state=open] [data-row]:not([data-played])")];

const length = Number(table.dataset.length);
const EMPTY = draftOf("", length);

let draft = EMPTY;
// The request in flight, and the presses that wait for the next row.
let sending = null;
let waiting = [];

// Spaces around a whole word came with it from the clipboard. Any others are blanks.
function readField(from) {
  const letters = lettersOf(field.value);
  draft = draftOf(letters.length >= length ? letters : lettersOf(field.value.replaceAll(" ", BLANK), BLANK), length, from);
}

// The field's selection follows the cursor, so that a letter which is composed there lands on it too.
function writeField() {
  const typed = textOf(draft.places);
  const text = draft.cursor < length ? typed.padEnd(draft.cursor, BLANK) : typed;
  if (field.value !== text) field.value = text;
  if (document.activeElement === field) field.setSelectionRange(draft.cursor, draft.cursor + 1);
}

// Whether the field, left to itself, would do with this key just what a press does.
function isPlainEdit(key) {
  const isAtTheEnd = draft.cursor === field.value.length && field.selectionEnd === draft.cursor;
  return !sending && isAtTheEnd && (key === "Backspace" || draft.cursor < length);
}

function draw() {
  const [current, next] = openRows();
  if (!current) return keep(draftKey, "");
  writeField();
  // A word on its way may have arrived by the time that the page is loaded again.
  keep(draftKey, sending?.word ? "" : textOf(draft.places));
  if (field.value || playedRows().length) dismissIntro();
  current.classList.add("current");
  current.classList.toggle("sending", Boolean(sending?.word));
  paint(current, draft);
  const untilEnter = waiting.includes("Enter") ? waiting.slice(0, waiting.indexOf("Enter")) : waiting;
  if (next) paint(next, { places: untilEnter.reduce(pressed, EMPTY).places });
}

function press(key) {
  const [current] = openRows();
  if (!current) return;
  if (key === "Enter" && isNaming()) {
    whenNamed(() => press(key));
  } else if (sending) {
    waiting.push(key);
  } else if (key === "Enter") {
    // On an empty row after a move, it is only the same Enter pressed twice.
    if (textOf(draft.places) || !playedRows().length) document.getElementById("send").click();
  } else {
    clearProblem();
    draft = pressed(draft, key);
    current.scrollIntoView({ block: "nearest" });
  }
  draw();
}

function showEnd() {
  table.dataset.phase = "over";
  document.querySelector(".skip").hidden = true; // It led to the field.
  screenChanged();
  document.getElementById("end").focus({ preventScroll: true });
  document.getElementById("end").scrollIntoView({ block: "nearest" });
}

async function finish(xhr) {
  const { word, isMove } = sending;
  sending = null;
  const arrived = word && playedRows().some((row) => row.dataset.played === word);
  const isSpent = arrived && [200, 409].includes(xhr.status);
  const turning = isMove && xhr.status === 200 && turn(playedRows().at(-1));
  if (isSpent) draft = EMPTY;
  if (isSpent && xhr.status === 409) say(sentence("hadArrived", { word: word.toUpperCase() }));
  if (xhr.status === 422 && word !== undefined) shake(openRows()[0]);
  const wayOn = xhr.getResponseHeader("X-Way-On");
  if (wayOn) {
    const [, url, label] = wayOn.match(/(\S+) (.+)/);
    say(failureCause(xhr), { problem: true, link: [url, decodeURIComponent(label)] });
  } else if (xhr.status === 404) {
    say(failureCause(xhr), { problem: true });
  } else if (isMove && ![200, 409, 422].includes(xhr.status)) {
    const advice = sentence(word ? "wordIsKept" : "tryAgain");
    say(`${failureCause(xhr)} ${advice}`, { problem: true });
  }
  // Letters meant for the next row have nowhere to go while this one is still to be mended.
  const presses = waiting.splice(0);
  if (isSpent || !word || presses[0] === "Backspace") presses.forEach(press);
  table.dataset.tries = playedRows().length;
  const signIn = document.getElementById("sign-in");
  if (signIn && playedRows().length) signIn.search = new URLSearchParams({ next: form.dataset.boardUrl });
  draw();
  openRows()[0]?.scrollIntoView({ block: "nearest" });
  await turning;
  table.toggleAttribute("data-noted", Boolean(table.querySelector(".aside")));
  if (!openRows().length && !("turning" in table.dataset)) showEnd();
}

form.addEventListener("htmx:configRequest", ({ detail }) => {
  sending = { isMove: detail.verb === "post" };
  if (!sending.isMove) {
    for (const name of [...detail.formData.keys()]) if (!["player", "shown_for"].includes(name)) detail.formData.delete(name);
    return;
  }
  detail.parameters.row = playedRows().length;
  const otherAction = detail.triggeringEvent.submitter?.getAttribute("formaction");
  if (otherAction) detail.path = otherAction;
  else sending.word = textOf(withGiven(draft.places, openRows()[0]));
  detail.parameters.guess = sending.word ?? "";
});

form.addEventListener("htmx:beforeSwap", ({ detail }) => {
  release();
  if (sending.isMove && detail.xhr.status === 200) detail.serverResponse = holdBack(detail.serverResponse);
});

// htmx takes no new request until its own handler has returned.
form.addEventListener("htmx:afterRequest", ({ detail }) => queueMicrotask(() => finish(detail.xhr)));

function takeInput({ isComposing }) {
  clearProblem();
  if (isComposing) return;
  readField(field.selectionEnd);
  draw();
}
field.addEventListener("input", takeInput);
field.addEventListener("compositionend", takeInput);
field.addEventListener("focus", writeField);

// A double tap means one hint, however quickly the first is answered. Browsers don't count a slow one.
const SLOW_DOUBLE_TAP_MS = 700;
let hintTappedAt = 0;
table.addEventListener("click", (event) => {
  if (!event.detail || !event.target.closest("#hint")) return;
  if (event.detail > 1 || Date.now() - hintTappedAt < SLOW_DOUBLE_TAP_MS) event.preventDefault();
  else hintTappedAt = Date.now();
});

// A daily asks before its first hint only.
document.getElementById("take-hint")?.addEventListener("click", ({ target }) => {
  target.closest("dialog").close();
  document.getElementById("hint").removeAttribute("data-opens");
  table.focus({ preventScroll: true });
});

table.addEventListener("click", ({ target }) => {
  const [current] = openRows();
  if (!sending && target.parentElement === current) press([...current.children].indexOf(target));
});

// The round may have gone on in another tab, or on another device.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !sending && openRows().length) {
    htmx.ajax("GET", form.dataset.boardUrl, { source: form, swap: "none" }).catch(() => {});
  }
});

// That refresh has nothing to say, and must not wipe what was said while the tab was hidden.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const { target } = detail;
  if (target.id === "message" && sending && !sending.isMove && !target.querySelector(".problem")) detail.shouldSwap = false;
});

field.value ||= takeBack(draftKey) ?? "";
readField();

listen({ table, field, press, isPlainEdit, isOpen: () => openRows().length > 0 });
draw();
openRows()[0]?.scrollIntoView({ block: "nearest" });
