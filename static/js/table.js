// A round in play: holds the typed word, sends moves, and keeps what is typed meanwhile.
import "./clock.js";
import "./share.js";
import { lettersOf } from "./alphabet.js";
import { failureCause } from "./failure.js";
import { dismissIntro, isNaming, whenNamed } from "./intro.js";
import { listen } from "./keys.js";
import { clearProblem, say } from "./message.js";
import { keep, takeBack } from "./storage.js";
import { screenChanged } from "./taps.js";
import { BLANK, paint, shake, spell } from "./tiles.js";

const table = document.getElementById("table");
const form = document.getElementById("guess-form");
const field = form.elements.guess;
const draftKey = `draft ${form.dataset.boardUrl.split("?")[0]} ${form.elements.shown_for?.value ?? ""}`.trim();

const playedRows = () => [...table.querySelectorAll("#board [data-played]")];
const openRows = () => [...table.querySelectorAll("#board[data-state=open] [data-row]:not([data-played])")];

// The request in flight, and the presses that wait for the next row.
let sending = null;
let waiting = [];

function edit(word, key, length) {
  if (key === "Backspace") return word.slice(0, -1);
  // Once the row is full, a letter takes the first blank.
  return word.length < length ? word + key : word.replace(BLANK, key);
}

// The letters typed since the last blank was left. Once they are a whole word, they are the row.
let sinceBlank = null;

function edited(word, key, length) {
  if (key === BLANK && word.length < length) sinceBlank = "";
  else if (key === BLANK) return word;
  else if (key === "Backspace") sinceBlank = null;
  else if (sinceBlank !== null) sinceBlank += key;
  return sinceBlank?.length === length ? sinceBlank : edit(word, key, length);
}

// Spaces around a whole word came with it from the clipboard. Any others are blanks.
function draftOf(text, length) {
  const letters = lettersOf(text);
  return (letters.length >= length ? letters : lettersOf(text.replaceAll(" ", BLANK), BLANK)).slice(0, length);
}

function room() {
  const [current] = openRows();
  const typed = sending?.word ? waiting : field.value;
  if (!current) return "none";
  if (!typed.length) return "empty";
  return typed.length < current.children.length || typed.includes(BLANK) ? "begun" : "full";
}

function draw() {
  const [current, next] = openRows();
  if (!current) return keep(draftKey, "");
  const { length } = current.children;
  const typed = draftOf(field.value, length);
  if (field.value !== typed) field.value = typed;
  // A word on its way may have arrived by the time that the page is loaded again.
  keep(draftKey, sending?.word ? "" : typed);
  if (typed || playedRows().length) dismissIntro();
  current.classList.add("current");
  current.classList.toggle("sending", Boolean(sending?.word));
  paint(current, typed);
  const untilEnter = waiting.includes("Enter") ? waiting.slice(0, waiting.indexOf("Enter")) : waiting;
  if (next) paint(next, untilEnter.reduce((word, key) => edit(word, key, length), ""));
}

function press(key) {
  const [current] = openRows();
  if (!current) return;
  if (key === "Enter" && isNaming()) {
    whenNamed(() => press(key));
  } else if (sending) {
    waiting.push(key);
  } else if (key === "Enter") {
    sinceBlank = null;
    // On an empty row after a move, it is only the same Enter pressed twice.
    if (field.value || !playedRows().length) document.getElementById("send").click();
  } else {
    clearProblem();
    field.value = edited(field.value, key, current.children.length);
    current.scrollIntoView({ block: "nearest" });
  }
  draw();
}

// The last row has its moment on the whole board, before the end panel makes room for itself.
async function showEnd() {
  const moving = document.getElementById("board").getAnimations({ subtree: true });
  await Promise.allSettled(moving.map((animation) => animation.finished));
  table.dataset.phase = "over";
  screenChanged();
  document.getElementById("end").focus({ preventScroll: true });
  document.getElementById("end").scrollIntoView({ block: "nearest" });
}

function finish(xhr) {
  const { word, isMove } = sending;
  sending = null;
  const arrived = word && playedRows().some((row) => row.dataset.played === word);
  const isSpent = arrived && [200, 409].includes(xhr.status);
  if (isMove && xhr.status === 200) playedRows().at(-1).classList.add("fresh");
  if (isSpent) field.value = "";
  if (isSpent && xhr.status === 409) say(`${word.toUpperCase()} had already arrived, and counts once.`);
  if (xhr.status === 422 && word !== undefined) shake(openRows()[0]);
  const wayOn = xhr.getResponseHeader("X-Way-On");
  if (wayOn) {
    say(failureCause(xhr), { problem: true, link: wayOn.match(/(\S+) (.+)/).slice(1) });
  } else if (xhr.status === 404) {
    say(failureCause(xhr), { problem: true });
  } else if (isMove && ![200, 409, 422].includes(xhr.status)) {
    const advice = word ? "Your word is kept: press Enter to try again." : "Please try again.";
    say(`${failureCause(xhr)} ${advice}`, { problem: true });
  }
  // Letters meant for the next row have nowhere to go while this one is still to be mended.
  const presses = waiting.splice(0);
  if (isSpent || !word || presses[0] === "Backspace") presses.forEach(press);
  const state = table.querySelector("#today[aria-current]:not(.done, .missed) i");
  if (state && playedRows().length) state.textContent = "Begun";
  table.dataset.tries = playedRows().length;
  const signIn = document.getElementById("sign-in");
  if (signIn && playedRows().length) signIn.search = new URLSearchParams({ next: form.dataset.boardUrl });
  table.toggleAttribute("data-noted", Boolean(table.querySelector(".aside")));
  draw();
  if (openRows().length) openRows()[0].scrollIntoView({ block: "nearest" });
  else showEnd();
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
  else sending.word = spell(field.value, openRows()[0], { sending: true }).join("");
  detail.parameters.guess = sending.word ?? "";
});

// htmx takes no new request until its own handler has returned.
form.addEventListener("htmx:afterRequest", ({ detail }) => queueMicrotask(() => finish(detail.xhr)));

field.addEventListener("input", (event) => {
  clearProblem();
  if (!event.isComposing) draw();
});
field.addEventListener("compositionend", draw);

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

// A phone has no space bar, so a tap on an empty tile leaves blanks up to it.
table.addEventListener("click", ({ target }) => {
  const [current] = openRows();
  if (sending || target.parentElement !== current) return;
  const place = [...current.children].indexOf(target);
  sinceBlank = field.value.includes(BLANK) ? "" : null;
  for (let filled = field.value.length; filled < place; filled++) press(BLANK);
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
  if (target.id === "message" && !sending?.isMove && !target.querySelector(".problem")) detail.shouldSwap = false;
});

field.value ||= takeBack(draftKey) ?? "";

listen({ table, field, press, room, isBusy: () => Boolean(sending) });
draw();
openRows()[0]?.scrollIntoView({ block: "nearest" });
