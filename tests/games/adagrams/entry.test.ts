import { describe, expect, it } from 'vitest';
import { english } from '../../../src/content/english/index.ts';
import { packForTexts } from '../../../src/content/list-packs.ts';
import { turnsOf } from '../../../src/engine/turns.ts';
import { Match } from '../../../src/games/match.ts';
import { worded } from '../../support/wording.ts';
import { board, draw, game, texts } from './support.ts';

function dealt(text, { clue = '', language = 'en', seed } = {}) {
  const pack = packForTexts(language, [text]);
  return new Match(game, { seed, pack, config: game.entries.configFor({ text, clue }, pack) });
}

const sorted = (letters) => [...letters].sort().join('');
const resultOf = (match) => game.entries.resultOf(match.view());

describe('Adagrams on an entry', () => {
  it('deals just the word’s letters where there is no clue, and never in order', () => {
    for (const seed of 'abcdefgh') expect(dealt('to', { seed }).view().hand).toBe('OT');
    expect(sorted(dealt('Füße', { language: 'de' }).view().hand)).toBe('EFSSÜ');
  });

  it.each([
    ['cat', 6],
    ['accommodate', 12],
    ['relationship', 12],
  ])('with a clue, hides %s among %i tiles', (text, tiles) => {
    const match = dealt(text, { clue: 'A clue' });
    expect(match.view().hand).toHaveLength(tiles);
    expect(match.play(text).outcome[0].result).toBe('won');
  });

  it.each([
    ['Straße', 'de', 'STRAẞE'],
    ['Straße', 'de', 'strasse'],
    ['l’été', 'fr', "L'ETE"],
    ["don't", 'en', 'dont'],
    ['año', 'es', 'an\u0303o'],
    ['x-ray', 'en', 'x–ray'],
  ])('takes %s, in %s, typed as %s', (text, language, typed) => {
    const match = dealt(text, { language }).play(typed);
    expect(resultOf(match)).toEqual({ misses: 0, answer: text });
    expect(match.referee.replay(match.first, match.log).at(-1)).toEqual(match.state);
  });

  it('charges nothing for a wrong length, a missing tile or a repeat', () => {
    const match = dealt('año', { language: 'es' }).play('oña');
    for (const typed of ['añ', 'ano', 'oña', '']) expect(match.attempt(typed).ok).toBe(false);
    expect(worded(match.attempt('añ0')).reason).toContain('Use the letters A to Z.');
    expect(resultOf(match)).toEqual({ misses: 1, answer: null });
  });

  it('is kind about a real word, and is lost after three tries', () => {
    const match = dealt('listen').play('silent');
    expect(board(match).status).toBe(
      'SILENT is a good word, but not the one. You have 2 tries left.',
    );
    expect(match.play('tinsel', 'ltsien').outcome).toEqual([{ result: 'lost', score: 0 }]);
    expect(board(match).status).toBe('It isn’t LTSIEN. The word was “listen”.');
    const turns = turnsOf(match.referee, match.first, match.log, 0);
    const { verdicts } = game.coach.review(turns, match.view(), english);
    expect(verdicts.map(({ grade }) => grade)).toEqual(['luck', 'luck', 'inaccuracy']);
  });

  it('scores the tiles alone, and takes a skip for giving up', () => {
    expect(dealt('station').play('station').outcome).toEqual([
      { result: 'won', score: 7, guesses: 1 },
    ]);
    expect(dealt('station').play('-').outcome).toEqual([{ result: 'lost', score: 0 }]);
  });

  it('draws a space for each letter, with the marks between, and at the end the accents', () => {
    const match = dealt('l’été', { language: 'fr', clue: '<b>Summer</b>' });
    const $ = draw(match, 0, { draft: { characters: [], query: {} } });
    expect($('[data-tray] button')).toHaveLength(4);
    expect(texts($, '[data-tray] > :nth-child(2)')).toEqual(['’']);
    expect(texts($, '.ada-clue')).toEqual(['Clue: <b>Summer</b>']);
    expect(texts(draw(match.play('lete'), 0), '#answer .ada-word b').join('')).toBe('L’ÉTÉ');
  });

  it('hints at no more than half of the word, and offers no move', () => {
    const hint = worded(game.coach.hint(dealt('giraffe').view(), english));
    expect(hint.move).toBeNull();
    expect(hint.why).toBe('The word starts with <strong>G I R</strong>.');
  });

  it.each([
    ['ice cream', 'not phrases'],
    ['extraordinary', '13 letters'],
    ['R2D2', '“2”'],
    ['I', 'two letters'],
    ['zzz', 'needs a clue'],
  ])('says why %s does not suit', (text, reason) => {
    expect(worded(game.entries.whyNot({ text, clue: '' }, english))).toContain(reason);
  });
});
