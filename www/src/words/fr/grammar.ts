const VOWEL_OR_MUTE_H = /^([aeiouàâéèêëîïôœ]|h(enri|élè|élo|ono|ort|ect|ub|ipp|erm|omme))/i;

/** De Brunehaut, but d’Ana and du Borgne. */
export function de(name: string): string {
  if (/^les? /i.test(name)) return name.replace(/^les /i, "des ").replace(/^le /i, "du ");
  return VOWEL_OR_MUTE_H.test(name) ? `d’${name}` : `de ${name}`;
}

export function quoted(text: string): string {
  return `«\u00a0${text}\u00a0»`;
}

/** À Ana, but au défenseur. */
export function a(name: string): string {
  return /^les? /i.test(name) ? name.replace(/^les /i, "aux ").replace(/^le /i, "au ") : `à ${name}`;
}
