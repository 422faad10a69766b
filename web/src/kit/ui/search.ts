const LIGATURES: Record<string, string> = { œ: "oe", æ: "ae" };

/** Drops case, accents and punctuation, so that “l'elementaire” finds “L’Élémentaire”. */
function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[œæ]/g, (letter) => LIGATURES[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, " ");
}

/** Whether each word that was typed is found somewhere in these texts. */
export function matches(query: string, texts: string[]): boolean {
  const whole = fold(texts.join(" "));
  return fold(query)
    .split(" ")
    .every((word) => whole.includes(word));
}
