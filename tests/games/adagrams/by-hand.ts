// Scoring and searching done the slow, plain way, and apart from the game's own code.

export const pointsOf = (letter, { tiles }) => tiles.find((tile) => tile.letter === letter).points;

export const bonusOf = (word) => (word.length >= 7 ? 8 : 0);

export const worth = (word, pack) =>
  [...word].reduce((total, letter) => total + pointsOf(letter, pack), bonusOf(word));

/** The tiles that a word leaves, in alphabetical order, or null if they cannot make it. */
export function without(tiles, word) {
  const left = [...tiles];
  for (const letter of word) {
    if (!left.includes(letter)) return null;
    left.splice(left.indexOf(letter), 1);
  }
  return left.sort().join('');
}

const found = new Map();

/** Every everyday word that the hand makes, with its score, the highest first. */
export function everydayWords(hand, pack) {
  const key = `${pack.name} ${pack.edition} ${hand}`;
  if (!found.has(key)) {
    const ofItsLetters = new RegExp(`^[${hand}]+$`, 'i');
    const words = pack.words.common
      .filter((word) => ofItsLetters.test(word))
      .map((word) => word.toUpperCase())
      .filter((word) => without(hand, word) !== null)
      .map((word) => ({ word, score: worth(word, pack) }));
    found.set(
      key,
      words.sort((a, b) => b.score - a.score),
    );
  }
  return found.get(key);
}
