// The rows of a solver's editor. The last is a draft, which isn't sent until it is a whole word.
import { folded } from "./alphabet.js";
import { sentence } from "./sentences.js";

const LOOKS = ["sunk", "loose", "seated"];

export const rows = () => [...document.getElementById("editor").children];
export const draft = () => rows().at(-1);
export const waiting = () => document.querySelector("#editor .waiting");

export const parts = (row) => ({
  word: row.querySelector("[name=word]"),
  colours: row.querySelector("[name=colours]"),
  tiles: [...row.querySelectorAll(".tile")],
  step: row.querySelector(".step"),
});

export const isBlank = (row) => !parts(row).word.value.trim();

// Digits, or b, y and the first letter of the game's third colour. Null if it is anything else.
function marksIn(text) {
  const keys = "012by" + document.getElementById("solver-form").dataset.seated;
  const marks = [...text.replace(/\s/g, "")].map((key) => keys.indexOf(key));
  return marks.includes(-1) ? null : marks.map((mark) => mark % 3).join("");
}

// A field holds a word, and perhaps some of its colours: "crane 001".
function read(row) {
  const { word, tiles } = parts(row);
  const [, letters, rest] = folded(word.value.trimStart()).match(/^(\p{L}*)[\s:]*(.*)$/su);
  const marks = marksIn(rest);
  const isWhole = letters.length === tiles.length && marks !== null && marks.length <= tiles.length && !row.matches(".short");
  return { letters, rest, isWhole, marks: isWhole ? marks : "", text: isWhole ? letters : word.value };
}

export const isWhole = (row) => read(row).isWhole;
export const sentText = (row) => (row === draft() ? "" : read(row).text);

function draw(row) {
  const index = rows().indexOf(row);
  const { word, colours, tiles, step } = parts(row);
  const { letters, marks, isWhole } = read(row);
  const colourNames = word.form.dataset.colours.split(",");
  const isColouring = isWhole && word.value.trimStart().length > letters.length;
  colours.value = marks + colours.value.slice(marks.length);
  row.classList.toggle("whole", isWhole);
  word.setAttribute("aria-label", sentence("rowWord", { row: index + 1 }));
  tiles.forEach((tile, place) => {
    const mark = colours.value[place];
    tile.textContent = letters[place] ?? "";
    tile.classList.remove(...LOOKS);
    tile.classList.add(LOOKS[mark]);
    tile.classList.toggle("next", isColouring && place === marks.length);
    if (place < marks.length) tile.classList.remove("unsure");
    tile.value = `${index}-${place}`;
    // An empty row's tiles have nothing to say.
    tile.tabIndex = row === draft() && isBlank(row) ? -1 : 0;
    tile.setAttribute("aria-hidden", tile.tabIndex < 0);
    tile.setAttribute("aria-label", sentence("tile", { row: index + 1, tile: place + 1, letter: tile.textContent.toUpperCase(), colour: colourNames[mark] }));
  });
  const button = row.querySelector("[name=remove]");
  button.value = index;
  button.setAttribute("aria-label", sentence("removeRow", { row: index + 1 }));
  step.id = `step-${index}`;
  document.getElementById("solver").dataset.rows = rows().length - 1;
}

function reset(row, text = "") {
  const { word, colours, tiles, step } = parts(row);
  word.value = text;
  colours.value = "0".repeat(tiles.length);
  row.className = "";
  step.replaceChildren();
  draw(row);
}

function addDraft() {
  const row = draft();
  reset(row.parentElement.appendChild(row.cloneNode(true)));
  draw(row);
}

// A waiting row's colours become the player's own.
function stopWaiting(row) {
  if (row !== waiting()) return;
  if (document.activeElement.id === "confirm") parts(row).tiles.at(-1).focus({ preventScroll: true });
  row.classList.remove("waiting");
  parts(row).step.replaceChildren();
}

export function settle(row) {
  parts(row).word.value = read(row).text;
  row.classList.remove("bare");
  stopWaiting(row);
  draw(row);
}

export function cycle(row, tile) {
  const { colours, tiles } = parts(row);
  colours.value = [...colours.value].map((mark, place) => (tiles[place] === tile ? (+mark + 1) % 3 : mark)).join("");
  settle(row);
  // A screen reader doesn't notice that a button's name has changed.
  document.getElementById("summary").textContent = tile.getAttribute("aria-label");
}

// Colours that are typed into the draft with no word. Too few letters may be the start of a word.
export function loneColours() {
  const { word, tiles } = parts(draft());
  const text = word.value.trim().toLowerCase();
  const marks = marksIn(text);
  return marks && (marks.length === tiles.length || /^\d/.test(text)) ? text : null;
}

// The row that was just entered with no colours.
export const uncoloured = () => (draft().previousElementSibling?.matches(".bare") ? draft().previousElementSibling : null);

export function typed(row) {
  row.classList.remove("short", "bare");
  const { word, tiles } = parts(row);
  const { letters, rest, marks, isWhole } = read(row);
  if (row === waiting()) {
    const isChosenWord = letters === word.form.elements.waiting.value;
    if (!isChosenWord) reset(row, word.value);
    else if (marksIn(rest) === null) reset(row, rest); // Another word was played.
    else if (marks.length === tiles.length) stopWaiting(row);
  }
  draw(row);
  if (row === draft() && isWhole && !loneColours()) addDraft();
}

// Enter: the row is sent as it stands, whole or not.
export function enter(row) {
  const { colours, tiles } = parts(row);
  const { marks } = read(row);
  if (row === draft()) addDraft();
  if (marks && marks.length < tiles.length) row.classList.add("short");
  const isBare = !marks && row !== waiting() && !Number(colours.value);
  settle(row);
  row.classList.toggle("bare", isBare);
}

// The draft's lone colours, as if they had been typed after this row's word.
export function giveColours(row, text) {
  reset(draft());
  parts(row).word.value = `${read(row).letters} ${text}`;
  typed(row);
  enter(row);
}

// With no word to give them to, they make a row that asks for its word.
export function addWordless(text) {
  const row = draft();
  const marks = marksIn(text);
  if (marks.length === parts(row).tiles.length) {
    reset(row);
    parts(row).colours.value = marks;
  }
  enter(row);
}

export function choose(chosen) {
  const row = waiting() ?? draft();
  reset(row, chosen);
  if (row === draft()) addDraft();
  row.classList.add("waiting");
  parts(row).word.form.elements.waiting.value = chosen;
  for (const tile of parts(row).tiles) tile.classList.add("unsure");
}

// Until the player gives them, a waiting row's colours are the server's guess.
export function showExpected() {
  const told = waiting()?.querySelector("[data-expected]")?.dataset;
  if (!told) return;
  const { colours, tiles } = parts(waiting());
  colours.value = told.expected;
  tiles.forEach((tile, place) => tile.classList.toggle("unsure", told.certain[place] === "0"));
  draw(waiting());
}

// Where typing goes on: a row that is short of colours, a waiting row's, or the first with no word.
export function focusNext() {
  const row = document.querySelector("#editor .short") ?? waiting() ?? rows().find(isBlank) ?? draft();
  const { word } = parts(row);
  if (row === waiting() && word.value === read(row).letters) word.value += " ";
  word.focus({ preventScroll: true });
  word.setSelectionRange(word.value.length, word.value.length);
  draw(row);
}

export function remove(row) {
  const next = row.nextElementSibling;
  row.remove();
  rows().forEach(draw);
  parts(next).tiles[0].focus();
}

export function clear() {
  for (const row of rows().slice(0, -1)) row.remove();
  reset(draft());
}
