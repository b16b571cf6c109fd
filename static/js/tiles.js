// Shows typed letters on a row of tiles.

// A row may have given letters, as in "_o___". Players may type each one or skip it.
export function spell(typed, row, { sending = false } = {}) {
  const given = [...(row.dataset.given || "_".repeat(row.children.length))];
  const fill = (takesGiven) => {
    const rest = [...typed];
    const word = given.map((letter) =>
      letter === "_" || (takesGiven && letter === rest[0]) ? rest.shift() ?? "_" : letter);
    return rest.length ? null : word;
  };
  const [taking, skipping] = [fill(true), fill(false)];
  // MODY on "_o___" reads as MODY_ while typing goes on, and as MOODY once it is sent.
  if (sending && taking?.includes("_") && skipping && !skipping.includes("_")) return skipping;
  return taking ?? given.map((_, place) => typed[place] ?? "_");
}

export function paint(row, typed) {
  spell(typed, row).forEach((letter, place) => {
    const tile = row.children[place];
    const isGiven = letter !== "_" && letter === row.dataset.given?.[place];
    tile.textContent = letter === "_" ? "" : letter;
    tile.classList.toggle("given", isGiven);
    tile.classList.toggle("typed", letter !== "_" && !isGiven);
  });
}

export function shake(row) {
  row.classList.remove("refused");
  void row.offsetWidth; // Lets the animation start again.
  row.classList.add("refused");
}
