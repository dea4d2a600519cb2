/** Spells out a Hunspell dictionary, as far as the French one needs: two-letter flags and one affix at each end. */

interface Rule {
  strip: string;
  add: string;
  condition: RegExp;
}

export interface Entry {
  stem: string;
  flags: string[];
}

export interface Affixes {
  prefixes: Map<string, Rule[]>;
  suffixes: Map<string, Rule[]>;
}

const orNothing = (field: string): string => (field === '0' ? '' : field);

export function parseAffixes(text: string): Affixes {
  const affixes: Affixes = { prefixes: new Map(), suffixes: new Map() };
  for (const line of text.split('\n')) {
    const [kind, flag, strip, affix, condition] = line.trim().split(/\s+/);
    // A class's heading has no fifth field.
    if ((kind !== 'PFX' && kind !== 'SFX') || !flag || !strip || !affix || !condition) continue;
    const add = orNothing(affix.replace(/\/.*/, ''));
    // An elided article or pronoun, as in l'eau, makes no new word.
    if (add.includes("'")) continue;
    const classes = kind === 'PFX' ? affixes.prefixes : affixes.suffixes;
    const rules = classes.get(flag) ?? [];
    rules.push({
      strip: orNothing(strip),
      add,
      condition: new RegExp(kind === 'PFX' ? `^${condition}` : `${condition}$`, 'u'),
    });
    classes.set(flag, rules);
  }
  return affixes;
}

/** The first line is a count. */
export function parseEntries(text: string): Entry[] {
  return text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => {
      const [stem = '', flags = ''] = line.trim().split('/');
      return { stem, flags: flags.match(/../g) ?? [] };
    });
}

export function formsOf({ stem, flags }: Entry, { prefixes, suffixes }: Affixes): string[] {
  const rulesFor = (word: string, classes: Map<string, Rule[]>): Rule[] =>
    flags
      .flatMap((flag) => classes.get(flag) ?? [])
      .filter(({ condition }) => condition.test(word));
  const suffixed = rulesFor(stem, suffixes).map(
    ({ strip, add }) => stem.slice(0, stem.length - strip.length) + add,
  );
  return [stem, ...suffixed].flatMap((word) => [
    word,
    ...rulesFor(word, prefixes).map(({ strip, add }) => add + word.slice(strip.length)),
  ]);
}
