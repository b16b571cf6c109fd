// The row editor of both solvers. Typing and colouring are local; htmx fetches the advice.
import { failureCause, onFailure } from "./failure.js";

const form = document.getElementById("solver-form");
const editor = document.getElementById("editor");
const failure = document.getElementById("failure");
const LOOKS = ["sunk", "loose", "seated"];
const colourNames = form.dataset.colours.split(" ");

const parts = (row) => ({
  word: row.querySelector("[name=word]"),
  colours: row.querySelector("[name=colours]"),
  tiles: [...row.querySelectorAll(".tile")],
});

function draw(row) {
  const index = [...editor.children].indexOf(row);
  const { word, colours, tiles } = parts(row);
  word.setAttribute("aria-label", `Row ${index + 1} word`);
  tiles.forEach((tile, place) => {
    const mark = colours.value[place];
    tile.textContent = word.value.trim()[place] ?? "";
    tile.className = `tile ${LOOKS[mark]}`;
    tile.value = `${index}-${place}`;
    tile.setAttribute("aria-label", `Row ${index + 1}, tile ${place + 1}: ${tile.textContent.toUpperCase()} ${colourNames[mark]}`);
  });
  const remove = row.querySelector("[name=remove]");
  remove.value = index;
  remove.setAttribute("aria-label", `Remove row ${index + 1}`);
  row.querySelector(".step").id = `step-${index}`;
}

function keepABlankRow() {
  if (!parts(editor.lastElementChild).word.value.trim()) return;
  const row = editor.appendChild(editor.lastElementChild.cloneNode(true));
  const { word, colours, tiles } = parts(row);
  word.value = "";
  colours.value = "0".repeat(tiles.length);
  row.querySelector(".step").replaceChildren();
  draw(row);
}

let timer;
let asked = state();

function state() {
  return new URLSearchParams(new FormData(form)).toString();
}

// A short wait, so that two taps on a tile make one request and one step in the history.
function update(wait = 0) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (state() === asked) return;
    asked = state();
    htmx.trigger(form, "update");
  }, wait);
}

editor.addEventListener("input", ({ target }) => {
  const row = target.closest("li");
  draw(row);
  keepABlankRow();
  if (target.value.trim().length >= parts(row).tiles.length) update(350);
});

editor.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  const row = button.closest("li");
  const { colours, tiles } = parts(row);
  if (button.name === "remove") {
    parts(row.nextElementSibling).tiles[0].focus();
    row.remove();
    [...editor.children].forEach(draw);
    return update();
  }
  colours.value = [...colours.value].map((mark, place) => (tiles[place] === button ? (+mark + 1) % 3 : mark)).join("");
  draw(row);
  update(350);
});

// A grid pasted into a word's field is still a grid.
editor.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (!/[⬛⬜🟨🟦🟩🟥🟧]|_square:/u.test(text)) return;
  event.preventDefault();
  form.elements.grid.value = text;
  form.submit();
});

document.addEventListener("change", ({ target }) => {
  if (target.form !== form || target.name === "grid") return;
  if (target.name === "length") form.submit(); // It changes the rows themselves.
  else update();
});

form.addEventListener("submit", (event) => {
  if (form.elements.grid.value.trim()) return;
  event.preventDefault();
  update();
  const row = document.activeElement.closest("#editor li");
  if (!row || parts(row).word.value.trim().length !== parts(row).tiles.length) return;
  // On a phone the keyboard makes way for the tiles; elsewhere typing goes on in the next row.
  if (matchMedia("(pointer: coarse)").matches) parts(row).word.blur();
  else parts(row.nextElementSibling).word.focus();
});

// htmx adds the button that was last pressed, whose work is already done here.
form.addEventListener("htmx:configRequest", ({ detail }) => {
  for (const name of ["cycle", "remove", "grid"]) detail.formData.delete(name);
});

document.addEventListener("htmx:afterSwap", () => {
  const { rows, startOver } = document.getElementById("results").dataset;
  document.getElementById("start-over").href = startOver;
  form.closest(".page").classList.toggle("has-rows", rows > 0);
  [...editor.querySelectorAll(".step")].slice(rows).forEach((step) => step.replaceChildren());
  failure.hidden = true;
});

onFailure(({ elt, xhr }) => {
  const line = elt.querySelector("[data-waiting]") ?? failure;
  line.textContent = `${failureCause(xhr)} Your rows are kept: press Enter in one to try again.`;
  line.hidden = false;
  asked = null;
});
