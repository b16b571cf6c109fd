// Shows typed letters on a row of tiles.

// A row may have given letters, as in "_o___". Players may type them or skip them.
export function spell(typed, row, { sending = false } = {}) {
  const given = [...(row.dataset.given || "_".repeat(row.children.length))];
  const whole = given.map((letter, place) => typed[place] ?? letter);
  const rest = [...typed];
  const skipping = given.map((letter) => (letter === "_" ? rest.shift() ?? "_" : letter));
  const typesGiven = given.every((letter, place) => letter === "_" || letter === whole[place]);
  const onlySkippingFills = sending && whole.includes("_") && !skipping.includes("_");
  return rest.length || (typesGiven && !onlySkippingFills) ? whole : skipping;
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
