// The letters of the words' language, which the server describes. A solver's can change.

const alphabet = () => JSON.parse(document.querySelector("[data-alphabet]").dataset.alphabet);

// Whether accents may be typed. They are then taken off, unless they make a letter of their own.
export const takesAccents = Boolean(alphabet().spellings);

// In lower case, and in the alphabet's letters where it can be.
export function folded(text) {
  const { letters, spellings } = alphabet();
  const plain = (sign) => spellings[sign] ?? sign.normalize("NFKD").replace(/\p{M}/gu, "");
  return [...text.normalize("NFC").toLowerCase()].map((sign) => (letters.includes(sign) || !spellings ? sign : plain(sign))).join("");
}

// The text's letters, and any of the `other` signs.
export function lettersOf(text, other = "") {
  const wanted = alphabet().letters + other;
  return [...folded(text)].filter((sign) => wanted.includes(sign)).join("");
}

export const isLetters = (text, other = "") => Boolean(text) && [...text.normalize("NFC")].every((sign) => lettersOf(sign, other));
