import { describe, expect, test } from 'vitest';
import { listPackCalled, packForTexts } from '../../../src/content/list-packs.ts';
import { hangman } from '../../../src/games/hangman/index.ts';
import { Match } from '../../../src/games/match.ts';
import { say, worded } from '../../support/wording.ts';
import { boardOf, hintFor, reviewOf } from './support.ts';

const { entries } = hangman;
const entryOf = (text) => ({ text, clue: `Clue ${text.codePointAt(0)}` });

/** `language` may name a list pack, which has no words. */
function honest(text, language = 'en', clue = 'A clue') {
  const pack = listPackCalled(language) ?? packForTexts(language, [text]);
  return new Match(hangman, { pack, config: entries.configFor({ text, clue }, pack) });
}

function evil(texts, seed, language = 'en') {
  const pack = packForTexts(language, texts);
  const config = entries.evil.configFor(texts.map(entryOf), pack);
  return new Match(hangman, { seed, pack, config });
}

const slate = (match) =>
  boardOf(match).entry.rows.map((row) => row.map(({ letter }) => letter || '_').join(''));

describe('an honest game', () => {
  test.each([
    ['en', 'R2-D2', '', ['_2-_2']],
    ['en', 'don’t', 't', ['___’T']],
    ['es', 'árbol año', 'a', ['Á____ A__']],
    ['es', 'niño', 'n', ['N___']],
    ['de', 'Füße', 'su', ['__SS_']],
    ['fr', 'cœur élevé', 'e', ['__E__ É_E_É']],
    ['en', 'strawberry ice cream', 'c', ['__________', '_C_ C____']],
    ['en', 'great-grandmother', 'g', ['G____-', 'G__________']],
    ['de', 'Donaudampfschifffahrt', 'f', ['_________F_', '___FFF____']],
  ])('in %s, %s after "%s" shows %j', (language, text, letters, rows) => {
    expect(slate(honest(text, language).play(...letters))).toEqual(rows);
  });

  test.each([
    ['en', 'é', 'e'],
    ['fr', 'E\u0301', 'e'],
    ['es', 'n\u0303', 'ñ'],
    ['es', 'ü', 'u'],
    ['de', 'Ü', 'ü'],
    ['de', 'ß', 's'],
  ])('in %s, typing %s guesses %s', (language, typed, move) => {
    expect(honest('word', language).play(typed).log[0].move).toBe(move);
  });

  test('a ligature is two guesses, and a listed word still takes no accent', () => {
    const refusal = (match, typed) => say(match.attempt(typed).reason);
    expect(refusal(honest('œuf', 'fr'), 'œ')).toBe('œ is played as O and E. Guess one at a time.');
    expect(refusal(honest('œuf', 'fr'), 'éa')).toBe('Guess one letter at a time.');
    expect(refusal(new Match(hangman), 'é')).toMatch(/^é isn’t in this game/);
  });

  test('it has its clue, is not called evil, and ends on the answer as it was written', () => {
    const match = honest('Straße', 'de', 'Street');
    const board = worded(boardOf(match));
    expect(board.entry.clue).toBe('Street');
    expect(JSON.stringify(board)).not.toMatch(/evil|dodge/i);
    expect(say(boardOf(match.resign()).status)).toBe('You resigned. The answer was “Straße”.');
    expect(slate(match)).toEqual(['STRASSE']);
  });

  test.each([
    ['ace', 'A clue', 8],
    ['ace', '', 10],
    ['ace ace', 'A clue', 7],
    ['ace ace ace ace', 'A clue', 6],
  ])('%s with the clue "%s" is lost at miss %i', (text, clue, lives) => {
    const misses = [...'bdfghijklm'].slice(0, lives);
    const match = honest(text, 'en', clue).play(...misses);
    expect(match.outcome).toEqual([{ result: 'lost', score: 0 }]);
    expect(entries.resultOf(match.view())).toEqual({ misses: lives, answer: text });
  });

  test('a word’s places are numbered as the slate shows them, and a phrase’s only counted', () => {
    const status = (text) => say(boardOf(honest(text).play('e')).status);
    expect(status('e-café')).toMatch(/^E is in places 1 and 6\./);
    expect(status('the café')).toMatch(/^E is in 2 places\./);
  });

  test.each([
    ['1066', 'It has no letters to guess.'],
    ['дом', 'There is no key for Д.'],
    ['ß'.repeat(34), 'It is too long for the board.'],
  ])('%s is unfit', (text, reason) => {
    expect(say(entries.whyNot({ text, clue: '' }, packForTexts('en', [text])))).toBe(reason);
  });
});

describe('an evil game', () => {
  test('rivals have their blanks and their marks in the same places', () => {
    const others = ['ice-tea', 'big cat', 'icecaps', 'at home', 'süß eis', 'ice tea', 'olé olé'];
    const pack = packForTexts('en', []);
    const rivals = entries.evil.rivalsOf(entryOf('ice tea'), others.map(entryOf), pack);
    expect(rivals.map(({ text }) => text)).toEqual(['big cat', 'olé olé']);
  });

  test('it keeps the largest family, and on a tie the one that shows least', () => {
    for (const seed of 'abcdef') {
      const match = evil(['mint', 'mist', 'dusk'], seed).play('i', 'n');
      expect(slate(match)).toEqual(['_I__']);
      expect(match.resign().view().entry).toMatchObject({ answer: 'mist', clue: 'Clue 109' });
    }
  });

  test('an accent that has been shown stays', () => {
    for (const seed of 'abcdef') {
      const match = evil(['esta', 'está'], seed, 'es').play('a');
      const [[, , , last]] = slate(match);
      expect(slate(match.play(...'est'))).toEqual([`EST${last}`]);
    }
  });

  test('no view, board, hint or review has a clue early, or a trace of another entry', () => {
    const texts = ['mint', 'dusk', 'barn', 'play', 'echo'];
    const match = evil(texts, 'seed');
    const seen = [];
    for (const letter of 'aeiqzxjvwfg') {
      if (match.outcome) break;
      seen.push(match.view(), worded(boardOf(match)), hintFor(match));
      match.play(letter);
    }
    expect(JSON.stringify(seen)).not.toMatch(/Clue \d|dusk/i);
    expect(match.view()).toMatchObject({ entry: { answer: 'dusk' }, sortings: null });
    seen.push(match.view(), worded(boardOf(match)), reviewOf(match), match.log);
    expect(JSON.stringify(seen)).not.toMatch(/\b(mint|barn|play|echo)\b|-i--|-a--/i);
  });
});

describe('the coach', () => {
  test('with no words, it tries vowels until one shows, and U after Q', () => {
    const match = honest('Stuhl', 'letters:de:').play('e');
    expect(hintFor(match).move).toBe('i');
    expect(hintFor(match.play('u')).move).toBe('n');
    expect(hintFor(honest('queso', 'letters:es:').play('q')).move).toBe('u');
  });

  test('it uses the everyday words that fit, and does not vouch for them', () => {
    const { move, why } = hintFor(honest('rhythm').play(...'rhtm'));
    expect(move).toBe('y');
    expect(why).toMatch(/may be none of them/);
  });

  test('a review faults no hit, nor a common letter that the dictionary rules out', () => {
    const { verdicts } = reviewOf(honest('jazzq').play(...'jazexq'));
    const grades = verdicts.map(({ grade }) => grade);
    expect(grades).toEqual(['best', 'best', 'best', 'good', 'inaccuracy', 'best']);
  });
});
