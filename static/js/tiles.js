// Shows typed letters on a row of tiles.

export const BLANK = "_";

// The row's letters: "" where nothing is typed yet, and BLANK where a place is left open.
// A row may have given letters, as in "_o___". Players may type each one or skip it.
export function spell(typed, row, { sending = false } = {}) {
  const given = [...row.children].map((_, place) => row.dataset.given?.[place]?.replace("_", "") ?? "");
  const fill = (takesGiven) => {
    const rest = [...typed];
    const word = given.map((letter) => {
      if (!letter) return rest.shift() ?? "";
      if (takesGiven && [letter, BLANK].includes(rest[0])) rest.shift();
      return letter;
    });
    return rest.length ? null : word;
  };
  const [taking, skipping] = [fill(true), fill(false)];
  // MODY on "_o___" reads as MODY while typing goes on, and as MOODY once it is sent.
  if (sending && taking?.includes("") && skipping && !skipping.includes("")) return skipping;
  return taking ?? given.map((_, place) => typed[place] ?? "");
}

export function paint(row, typed) {
  spell(typed, row).forEach((letter, place) => {
    const tile = row.children[place];
    const isBlank = letter === BLANK;
    const isGiven = !isBlank && letter === row.dataset.given?.[place];
    tile.textContent = isBlank ? "" : letter;
    tile.classList.toggle("blank", isBlank);
    tile.classList.toggle("given", isGiven);
    tile.classList.toggle("typed", Boolean(letter) && !isBlank && !isGiven);
  });
}

export function shake(row) {
  row.classList.remove("refused");
  void row.offsetWidth; // Lets the animation start again.
  row.classList.add("refused");
}
