/** Ñ is a letter of its own, so it stays. */
export function withoutAccents(word: string): string {
  return word.replace(/[áéíóúü]/g, (vowel) => vowel.normalize('NFD').charAt(0));
}

const backwards = (word: string): string => [...word].reverse().join('');

function sharedStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/**
 * Spells each bare word like the known word that shares its longest ending. Spanish accents mostly
 * follow the ending (-ción, -ábamos, -ónico), so this is usually right.
 */
export function accentByAnalogy(bare: string[], known: Iterable<string>): string[] {
  const endings = new Map<string, string>();
  for (const word of known) {
    const key = backwards(withoutAccents(word));
    // Of canto and cantó, the plain one is the model.
    if (!endings.has(key) || word === withoutAccents(word)) endings.set(key, word);
  }
  const keys = [...endings.keys()].sort();

  return bare.map((word) => {
    const key = backwards(word);
    let [low, high] = [0, keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((keys[middle] ?? '') < key) low = middle + 1;
      else high = middle;
    }
    const [before = '', after = ''] = [keys[low - 1], keys[low]];
    const nearest = sharedStart(key, before) > sharedStart(key, after) ? before : after;
    const shared = sharedStart(key, nearest);
    return shared === 0
      ? word
      : word.slice(0, -shared) + (endings.get(nearest) ?? word).slice(-shared);
  });
}
