/** Text as it was meant: full-width forms folded, invisible marks dropped, spaces evened out. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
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
