// Shows a draft on a row of tiles.
import { BLANK } from "./draft.js";

// A row may have given letters, as in "_o___". Each stands wherever nothing is typed over it.
export const withGiven = (places, row) => places.map((letter, place) => (letter === BLANK && row.dataset.given[place]) || letter);

export function paint(row, { places, cursor }) {
  withGiven(places, row).forEach((letter, place) => {
    const tile = row.children[place];
    tile.textContent = letter === BLANK ? "" : letter;
    tile.classList.toggle("cursor", place === cursor);
    tile.classList.toggle("given", letter !== BLANK && letter === row.dataset.given[place]);
    tile.classList.toggle("typed", places[place] !== BLANK);
  });
}

export function shake(row) {
  row.classList.remove("refused");
  void row.offsetWidth; // Lets the animation start again.
  row.classList.add("refused");
}
