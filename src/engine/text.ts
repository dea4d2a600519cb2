/** Text as it was meant: full-width forms folded, invisible marks dropped, spaces evened out. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}
