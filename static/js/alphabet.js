// The letters of the board's language, which the server describes.

const { letters, spellings } = JSON.parse(document.getElementById("table").dataset.alphabet);

// Whether accents may be typed. They are then taken off, unless they make a letter of their own.
export const takesAccents = Boolean(spellings);

function folded(sign) {
  if (letters.includes(sign) || !takesAccents) return sign;
  return spellings[sign] ?? sign.normalize("NFKD").replace(/\p{M}/gu, "");
}

// The text's letters, and any of the `other` signs.
export function lettersOf(text, other = "") {
  const signs = [...text.normalize("NFC").toLowerCase()].map(folded).join("");
  return [...signs].filter((sign) => (letters + other).includes(sign)).join("");
}

export const isLetters = (text, other = "") => Boolean(text) && [...text.normalize("NFC")].every((sign) => lettersOf(sign, other));
