import { readFileSync } from 'node:fs';

/** The entries of a file in `lists/`, without its comments. */
export function readList(name: string): string[] {
  const text = readFileSync(new URL(`lists/${name}.txt`, import.meta.url), 'utf8');
  return text.replace(/#.*/g, '').trim().split(/\s+/);
}

/** A word's regular plural, past and present participle. Some are misspelt, and match nothing. */
export function regularForms(word: string): string[] {
  const plural = /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
  const stem = word.replace(/e$/, '');
  const doubled = /[^aeiou][aeiou][^aeiouwxy]$/.test(word) ? [word + word.slice(-1)] : [];
  // "Scar" makes "scarred". "Scared" is another word's.
  const stems =
    doubled.length > 0 && /^[^aeiou]*[aeiou].$/.test(word) ? doubled : [stem, ...doubled];
  return [
    plural,
    ...stems.flatMap((each) => [`${each}ed`, `${each}ing`]),
    ...(word.endsWith('ee') ? [`${word}ing`] : []),
    ...(word.endsWith('o') ? [`${word}es`] : []),
    ...(/[^aeiou]y$/.test(word) ? ['ies', 'ied'].map((end) => word.slice(0, -1) + end) : []),
  ];
}

/** The forms that name a doer or deeds, or compare: "stabber", "stabbings", "goriest". */
export function derivedForms(word: string): string[] {
  const stems = regularForms(word)
    .filter((form) => form.endsWith('ed'))
    .map((form) => form.slice(0, -2));
  return stems.flatMap((stem) => ['er', 'ers', 'est', 'ings'].map((end) => stem + end));
}

/** Tests words against entries, in which `*` stands for any letters. */
export function matcher(entries: string[]): (word: string) => boolean {
  const whole = new Set(entries);
  const patterns = entries.filter((entry) => entry.includes('*'));
  const pattern = new RegExp(`^(${patterns.join('|').replaceAll('*', '.*')})$`);
  return (word) => whole.has(word) || pattern.test(word);
}
