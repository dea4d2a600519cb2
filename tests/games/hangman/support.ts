import { english } from '../../../src/content/english/index.ts';
import { turnsOf } from '../../../src/engine/turns.ts';
import { Match } from '../../../src/games/match.ts';
import { hangman } from '../../../src/games/hangman/index.ts';
import { scene } from '../../support/scene.ts';
import { worded } from '../../support/wording.ts';

export const { common } = english.words;

/** As much of a pack as this game reads. */
export function packOf(list, alphabet = english.alphabet) {
  const { lives, examples, language } = english;
  return {
    language,
    alphabet,
    lives,
    examples,
    words: { common: list, answers: list, accepted: new Set(list) },
  };
}

/** A game on every word of a list whose words are of one length. */
export function onWholeList(list, { seed, alphabet, ...config } = {}) {
  const plain = { adversary: 'evil', length: list[0].length, lives: 26, curtain: true };
  const pack = packOf(list, alphabet);
  return new Match(hangman, { seed, pack, config: { ...plain, wholeList: true, ...config } });
}

export function boardOf(match) {
  return hangman.present(match.view(), scene(['Guest'], { pack: match.referee.pack }));
}

export function hintFor(match) {
  return worded(hangman.coach.hint(match.view(), match.referee.pack));
}

export function reviewOf(match) {
  const turns = turnsOf(match.referee, match.first, match.log, 0);
  return worded(hangman.coach.review(turns, match.view(), match.referee.pack));
}

/** What a word shows once these letters have been guessed. */
export function shown(word, letters) {
  return word.replace(new RegExp(`[^${letters}]`, 'g'), '-');
}
