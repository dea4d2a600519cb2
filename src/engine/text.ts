/** Text as it was meant: full-width forms folded, invisible marks dropped, spaces evened out. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

/** 1234.56 → "1,234.6" */
export function figure(value: number): string {
  return numbers.format(value);
}

/** "1 guess", "2 guesses" */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

const lists = new Intl.ListFormat('en-GB');

/** "A, B and C" */
export function list(items: readonly string[]): string {
  return lists.format(items);
}
