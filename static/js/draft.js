// The row that is being typed: a letter or a blank in each place, and a cursor.
// A press changes one place at most, so no letter ever moves.

export const BLANK = "_";

// The first blank from this place on, and round again. In a full row it is past the last place.
function nextBlank(places, from) {
  const found = [places.indexOf(BLANK, from), places.indexOf(BLANK)];
  return found.find((place) => place >= 0) ?? places.length;
}

export function draftOf(text, length, from = 0) {
  const places = [...text.padEnd(length, BLANK).slice(0, length)];
  return { places, cursor: nextBlank(places, from) };
}

export const textOf = (places) => places.join("").replace(/_+$/, "");

// The cursor's own letter, or else the place before it. Before the first place is the last letter.
function placeToClear({ places, cursor }) {
  if ((places[cursor] ?? BLANK) !== BLANK) return cursor;
  return Math.max(0, (cursor || textOf(places).length) - 1);
}

// A press is a letter, a blank, Backspace, an arrow, or the number of a place that was tapped.
export function pressed(draft, key) {
  const { cursor } = draft;
  const places = [...draft.places];
  if (typeof key === "number") return { places, cursor: key };
  if (key === "ArrowLeft") return { places, cursor: Math.max(0, cursor - 1) };
  if (key === "ArrowRight") return { places, cursor: cursor + 1 < places.length ? cursor + 1 : cursor };
  if (key === "Backspace") {
    const place = placeToClear(draft);
    places[place] = BLANK;
    return { places, cursor: place };
  }
  if (cursor === places.length) return draft;
  places[cursor] = key;
  return { places, cursor: nextBlank(places, cursor + 1) };
}
