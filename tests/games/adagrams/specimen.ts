import { english } from '../../../src/content/english/index.ts';
import { wordsIn } from '../../../src/games/adagrams/search.ts';

export const choices = [
  { options: { rounds: '1' } },
  { options: { rounds: '3' }, people: 2 },
  { preset: 'freestyle', options: { rounds: '2' }, people: 6 },
];

// Short words are enough to play with, and quick to search.
const short = new WeakMap();
function shortWordsOf({ words }) {
  if (!short.has(words))
    short.set(
      words,
      words.common.filter((word) => word.length <= 4),
    );
  return short.get(words);
}

function someTiles(hand, random) {
  return random
    .shuffle([...hand])
    .slice(random.int(10))
    .join('');
}

export function move({ config, open }, random, pack = english) {
  if (random.int(6) === 0) return '-';
  if (!config.dictionary) return someTiles(open.hand, random);
  return random.pick([...wordsIn(open.hand, shortWordsOf(pack), pack), '-']);
}

/** Later hands are in no state, so the only secrets are the others' plays in the open round. */
export function disguise(state, seat, random) {
  const { hand, plays } = state.open;
  const changed = plays.map((play) =>
    play.seat === seat ? play : { ...play, word: random.pick([someTiles(hand, random), null]) },
  );
  return { ...state, open: { hand, plays: random.shuffle(changed) } };
}
