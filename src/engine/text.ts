/** Text as it was meant: full-width forms folded, invisible marks dropped, spaces evened out. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/**
 * Text to show as it was written. Joiners stay, since some scripts and emoji need them. Marks that
 * reorder the text around go.
 */
export function onOneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ').trim();
}

/** Drops every accent. An alphabet's `withoutAccents` keeps those that make a letter of its own. */
export function unaccented(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '');
}

const DIGIT = /\p{Nd}/u;

/** Unicode sets out each script's digits from 0 to 9, and some scripts' follow on from others'. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}

/**
 * Writes the digits of every script as 0 to 9. It is no part of `tidy`, because names, e-mail
 * addresses and stored moves must keep the digits that they were written with.
 */
export function foldDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)));
}

const LATIN = /\p{Script=Latin}/u;
/** A letter or a vowel sign that belongs to one script, as an accent does not. */
const OF_A_SCRIPT = /(?![\p{Script=Common}\p{Script=Inherited}])[\p{L}\p{M}]/u;

/**
 * The first letter typed on a keyboard for another script than `letter`'s. It needs a message of its
 * own, because a Cyrillic or Greek letter can look just like the one that was meant.
 */
export function ofAnotherScript(text: string, letter: string): string | undefined {
  return [...text].find(
    (typed) => OF_A_SCRIPT.test(typed) && LATIN.test(typed) !== LATIN.test(letter),
  );
}
