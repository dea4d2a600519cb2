import { editions } from '../../../src/content/source.ts';
import { words } from '../../../src/content/words.ts';
import { register } from '../../../src/engine/definition.ts';
import { Match } from '../../../src/games/match.ts';
import { hangman } from '../../../src/games/hangman/index.ts';

export const game = register(hangman, words);
export const { common } = words.load(words.version);

export function gameOn(list) {
  return register(
    hangman,
    editions(() => ({ common: list })),
  );
}

/** A game on every word of a list whose words are of one length. */
export function onWholeList(list, { seed, ...config } = {}) {
  const plain = { adversary: 'evil', length: list[0].length, lives: 26, curtain: true };
  return new Match(gameOn(list), { seed, config: { ...plain, wholeList: true, ...config } });
}

/** What a word shows once these letters have been guessed. */
export function shown(word, letters) {
  return word.replace(new RegExp(`[^${letters}]`, 'g'), '-');
}
