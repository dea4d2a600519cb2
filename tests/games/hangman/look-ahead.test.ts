import { familiesOf } from '../../../src/games/hangman/families.ts';
import { wordsOfLength } from '../../../src/games/hangman/lexicon.ts';
import { costliestFamily } from '../../../src/games/hangman/look-ahead.ts';
import { randomFor } from '../../support/random.ts';
import { common, onWholeList, packOf, shown } from './support.ts';

const misses = ({ log }) => log.filter(({ feedback }) => !feedback.hit).length;

/** Plays the letter in most of the words that fit, until the game ends. */
function finish(match, list) {
  while (!match.outcome) {
    const letters = match.log.map(({ move }) => move).join('');
    const { pattern } = match.view();
    const fitting = list.filter((word) => shown(word, letters) === pattern);
    const uses = (letter) => fitting.filter((word) => word.includes(letter)).length;
    const open = [...'abcdefghijklmnopqrstuvwxyz'].filter((letter) => !letters.includes(letter));
    match.play(open.sort((a, b) => uses(b) - uses(a))[0]);
  }
  return match;
}

test.each([
  ['evil', 0],
  ['diabolical', 1],
])('on stop, spot and milk, after s, %s forces %i misses', (adversary, forced) => {
  const list = ['stop', 'spot', 'milk'];
  expect(misses(finish(onWholeList(list, { adversary }).play('s'), list))).toBe(forced);
});

test('diabolical forces as many misses as the hardest word of the list would', () => {
  const fourLetters = common.filter((word) => word.length === 4);
  for (let seed = 0; seed < 10; seed++) {
    const list = randomFor(seed).shuffle(fourLetters).slice(0, 40);
    const hardest = Math.max(...list.map((word) => misses(finish(onWholeList([word]), list))));
    expect(misses(finish(onWholeList(list, { adversary: 'diabolical' }), list))).toBe(hardest);
  }
});

const RHYMES = ['bill', 'fill', 'hill', 'mill', 'soda'];

test.each([
  ['gives up a letter to force more misses later', 2, '-i--'],
  ['takes the last life when it can', 1, '----'],
])('diabolical %s', (_, lives, pattern) => {
  const match = onWholeList(RHYMES, { adversary: 'diabolical', lives });
  expect(match.play('i').view().pattern).toBe(pattern);
});

test('the search looks no further than its work allows', () => {
  const all = () => true;
  const pack = packOf(RHYMES);
  const families = familiesOf(wordsOfLength(pack, 4), 'i', all, pack.alphabet);
  const kept = (work) => costliestFamily(families, 'i', all, pack.alphabet, work).words[0].word;
  expect(kept(0)).toBe('soda');
  expect(kept(100)).toBe('bill');
});
