import { load } from 'cheerio';
import { Alphabet } from '../../../src/engine/alphabet.ts';
import { hangman } from '../../../src/games/hangman/index.ts';
import { CONTROLS, englishTemplates } from '../../support/draw.ts';
import { say } from '../../support/wording.ts';
import { boardOf, hintFor, onWholeList, packOf, reviewOf } from './support.ts';

const alphabet = new Alphabet({
  letters: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ',
  vowels: 'AEIOU',
  byFrequency: 'EAOSRNIDLCTUMPBGVYQHFZJÑXKW',
  keyRows: ['QWERTYUIOP', 'ASDFGHJKLÑ', 'ZXCVBNM'],
});
const on = (list, config) => onWholeList(list, { alphabet, lives: 27, ...config });

describe('in an alphabet of 27 letters, with Ñ', () => {
  test.each(['ñ', 'Ñ', 'n\u0303'])('%j is played as ñ', (typed) => {
    expect(on(['niño']).play(typed).log).toEqual([
      { seat: 0, move: 'ñ', feedback: { hit: true, pattern: '--ñ-' } },
    ]);
  });

  test('an accent that makes no letter is refused', () => {
    expect(say(on(['niño']).attempt('é').reason)).toBe(
      'é isn’t in this game. Use the letters A to Z.',
    );
  });

  test.each(['evil', 'honest', 'diabolical'])('%s takes no other letter for Ñ', (adversary) => {
    const others = [...'bcdefghijklmnpqrstuvwxyz'];
    const match = on(['año'], { adversary }).play(...others, 'a', 'o');
    expect(match.view().pattern).toBe('a-o');
    expect(match.play('ñ').outcome).toEqual([{ result: 'won', score: 30, guesses: 27 }]);
  });

  test('words with Ñ and words with N fall into different families', () => {
    const [{ families }] = on(['caña', 'maña', 'cana']).play('ñ').view().sortings;
    expect(families).toEqual([
      { pattern: '--ñ-', size: 2 },
      { pattern: '----', size: 1 },
    ]);
  });

  test('26 lives can be lost, and 27 cannot', () => {
    const wrong = [...'abcdefghijklmnñopqrstuvwxz'];
    const [lost, safe] = [26, 27].map((lives) => on(['y'], { lives }).play(...wrong));
    const hanged = (match) => boardOf(match).bunch.strings === '';
    expect(say(boardOf(on(['y'], { lives: 26 })).status)).toMatch(/26 lives left/);
    expect(lost.outcome).toEqual([{ result: 'lost', score: 0 }]);
    expect(say(boardOf(safe).status)).toMatch(/You cannot lose/);
    expect([hanged(lost), hanged(safe)]).toEqual([true, false]);
  });

  test('Ñ has a key of its own', () => {
    const board = boardOf(on(['año']).play('n', 'ñ'));
    const $ = load(englishTemplates.draw('games/hangman/board', { board, controls: CONTROLS }));
    expect($('.key')).toHaveLength(27);
    expect($('.key.hit').attr('value')).toBe('ñ');
    expect($('.key.miss').attr('value')).toBe('n');
    expect($('#word').attr('aria-label')).toBe('The word: blank, Ñ, blank');
  });

  test('the rules score from 27', () => {
    const model = hangman.presentRules(packOf([], alphabet));
    const text = load(englishTemplates.draw('games/hangman/rules', model)).text();
    expect(text).toMatch(
      /10 × \(27 − misses\)\.\s+Finding MIST with those two misses scores 250\./,
    );
  });

  test('the coach hints at Ñ, and faults N in its place', () => {
    const list = ['caña', 'leño', 'puñi'];
    expect(hintFor(on(list))).toEqual({
      nudge:
        '3 words on the game’s list have 4 letters. You can guess without risk: a consonant is in every one. Look at place 3.',
      move: 'ñ',
      why: 'Ñ is in all 3 listed words that fit, so it cannot miss.',
    });
    expect(reviewOf(on(list).play('n', 'ñ').resign()).verdicts).toMatchObject([
      { grade: 'blunder', best: 'ñ' },
      { grade: 'best' },
    ]);
  });
});
