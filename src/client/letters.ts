// Reads what is typed as the server does: an accent counts only where it makes a letter of its own.

export const withoutAccents = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '');

const LIGATURES: Record<string, string> = { ẞ: 'SS', Œ: 'OE', Æ: 'AE' };

/** Capitals, with ß and the ligatures written out. */
export function inCapitals(text: string): string {
  return text.toUpperCase().replace(/[ẞŒÆ]/g, (joined) => LIGATURES[joined] ?? joined);
}
