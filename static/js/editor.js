// The rows of a solver's editor, as they are typed and coloured.
const LOOKS = ["sunk", "loose", "seated"];

export const rows = () => [...document.getElementById("editor").children];

export const parts = (row) => ({
  word: row.querySelector("[name=word]"),
  colours: row.querySelector("[name=colours]"),
  tiles: [...row.querySelectorAll(".tile")],
  step: row.querySelector(".step"),
});

export const isBlank = (row) => !parts(row).word.value.trim();
export const isComplete = (row) => parts(row).word.value.trim().length >= parts(row).tiles.length;
export const isWaiting = (row) => row.classList.contains("waiting");

function draw(row) {
  const index = rows().indexOf(row);
  const { word, colours, tiles, step } = parts(row);
  const colourNames = word.form.dataset.colours.split(" ");
  word.setAttribute("aria-label", `Row ${index + 1} word`);
  tiles.forEach((tile, place) => {
    const mark = colours.value[place];
    tile.textContent = word.value.trim()[place] ?? "";
    tile.classList.remove(...LOOKS);
    tile.classList.add(LOOKS[mark]);
    tile.value = `${index}-${place}`;
    tile.setAttribute("aria-label", `Row ${index + 1}, tile ${place + 1}: ${tile.textContent.toUpperCase()} ${colourNames[mark]}`);
  });
  const button = row.querySelector("[name=remove]");
  button.value = index;
  button.setAttribute("aria-label", `Remove row ${index + 1}`);
  step.id = `step-${index}`;
  document.getElementById("solver").dataset.rows = rows().length - 1;
}

// A waiting row's colours become the player's own.
export function settle(row) {
  if (!isWaiting(row)) return;
  if (document.activeElement.id === "confirm") parts(row).tiles.at(-1).focus({ preventScroll: true });
  row.classList.remove("waiting");
  parts(row).step.replaceChildren();
}

export function cycle(row, tile) {
  const { colours, tiles } = parts(row);
  colours.value = [...colours.value].map((mark, place) => (tiles[place] === tile ? (+mark + 1) % 3 : mark)).join("");
  settle(row);
  draw(row);
}

export function typed(row) {
  settle(row);
  draw(row);
  if (row !== rows().at(-1) || isBlank(row)) return;
  const blank = row.parentElement.appendChild(row.cloneNode(true));
  const { word, colours, tiles, step } = parts(blank);
  word.value = "";
  colours.value = "0".repeat(tiles.length);
  step.replaceChildren();
  draw(blank);
}

export function remove(row) {
  const next = row.nextElementSibling;
  row.remove();
  rows().forEach(draw);
  parts(next).tiles[0].focus();
}
