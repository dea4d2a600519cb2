import { describe, expect, it } from 'vitest';
import { english } from '../../../src/content/english/index.ts';
import { listPackCalled, packForTexts } from '../../../src/content/list-packs.ts';
import { turnsOf } from '../../../src/engine/turns.ts';
import { Match } from '../../../src/games/match.ts';
import { columnsFor, tileGroups } from '../../../src/games/wheel/tiles.ts';
import { scene } from '../../support/scene.ts';
import { worded } from '../../support/wording.ts';
import { wheel } from './staged.ts';

function dealt(text, { clue = '', language = 'en', pack = packForTexts(language, [text]) } = {}) {
  return new Match(wheel, { pack, config: wheel.entries.configFor({ text, clue }, pack) });
}

function onCash(match) {
  while (match.view().wedge === null) match.play('spin');
  return match;
}

const playing = (match, ...moves) => moves.reduce((each, move) => onCash(each).play(move), match);
const board = (match) =>
  worded(wheel.present(match.view(), scene(['Ada'], { pack: match.referee.pack })));
const tiles = (match) =>
  board(match)
    .groups.map((group) => group.tiles.map(({ text }) => text || '_').join(''))
    .join(' ');
const resultOf = (match) => wheel.entries.resultOf(match.view());

describe('the wheel on an entry', () => {
  it('shows the clue as the category, or else counts the words', () => {
    expect(board(dealt('otter', { clue: 'Swims {well}' })).category).toBe('Swims {well}');
    expect(board(dealt('otter')).category).toBe('One word');
    expect(board(dealt('salt & pepper')).category).toBe('2 words');
  });

  it('reveals an accented letter with its plain one, and keeps Ñ apart from N', () => {
    const match = playing(dealt('¿Qué año?', { language: 'es' }), 'e', 'n');
    expect(tiles(match)).toBe('¿__É ___?');
    expect(tiles(playing(match, 'ñ', 'que ano'))).toBe('¿__É _Ñ_?');
    expect(resultOf(match)).toEqual({ misses: 2, answer: null });
    expect(resultOf(playing(match, 'QUE AN\u0303O'))).toEqual({ misses: 2, answer: '¿Qué año?' });
  });

  it.each(['Straße', 'strasse', 'STRAẞE'])('takes %s for Straße', (typed) => {
    expect(playing(dealt('Straße', { language: 'de' }), typed).outcome[0].result).toBe('won');
  });

  it('gives vowels free, so that an empty purse can finish a word of them', () => {
    const match = onCash(dealt('eau', { language: 'fr' }));
    expect(board(match).vowels.every(({ playable }) => playable)).toBe(true);
    expect(playing(match, 'o').view().contestants[0].money).toBe(0);
    expect(board(match).status).not.toContain('bought');
    expect(playing(match, 'e', 'a', 'u').outcome[0].result).toBe('won');
  });

  it('is lost at the eighth miss, of letters and answers together', () => {
    const match = playing(dealt('otter'), ...'bcdfgh', 'pass', 't', 'utter');
    expect(board(match).status).toContain('One more miss ends the game.');
    expect(onCash(match).attempt('Utter').ok).toBe(false);
    expect(playing(match, 'z').outcome).toEqual([{ result: 'lost', score: 0 }]);
    expect(resultOf(match)).toEqual({ misses: 8, answer: 'otter' });
  });

  it.each([
    ['a', 'two letters'],
    ['1066', 'two letters'],
    ['Exit!', 'commands'],
    ['pass', 'commands'],
    ['a_b', '“_”'],
    ['cat 🐈', '“🐈”'],
    ['кот', '“К”'],
    ['Donaudampfschifffahrt', 'up to 20'],
  ])('says why %s does not suit', (text, reason) => {
    expect(worded(wheel.entries.whyNot({ text, clue: '' }, english))).toContain(reason);
  });

  it('widens the board for a long word, and never for a phrase of the bank', () => {
    expect(board(dealt('responsibilities')).columns).toBe(16);
    const widths = english.phrases.map(({ text }) =>
      columnsFor(tileGroups({ pattern: text, end: null }, english)),
    );
    expect(Math.max(...widths)).toBe(13);
  });

  it.each([
    ['elephant', 'en'],
    ['Zyxqwv’s', 'en'],
    ['Füße', 'de'],
  ])('hints at %s by letters alone, and reviews its own play as sound', (text, language) => {
    const match = dealt(text, { language });
    const { pack } = match.referee;
    while (!match.outcome) {
      const { move, nudge, why } = worded(wheel.coach.hint(match.view(), pack));
      expect(move).toMatch(/^(spin|\p{Lu})$/u);
      expect(nudge + why).not.toMatch(/\p{Lu}{2}|%/u);
      match.play(move);
    }
    const turns = turnsOf(match.referee, match.first, match.log, 0);
    expect(wheel.coach.review(turns, match.view(), pack).skill).toBe(100);
  });

  it('with no dictionary, looks for a consonant once vowels abound, and names the word as shown', () => {
    const match = onCash(playing(dealt('élève', { pack: listPackCalled('letters:fr:') }), 'e'));
    const { move, nudge } = worded(wheel.coach.hint(match.view(), match.referee.pack));
    expect(move).toBe('S');
    expect(nudge.replace(/\s/g, '')).toContain('theword(É_È_E)');
  });

  it('does not mark down a rare letter that was there', () => {
    const match = playing(dealt('jazz'), 'z', 'q', 'jazz');
    const turns = turnsOf(match.referee, match.first, match.log, 0);
    const { verdicts } = wheel.coach.review(turns, match.view(), english);
    const grades = verdicts.flatMap((verdict) => verdict?.grade ?? []);
    expect(grades).toEqual(['best', 'inaccuracy', 'best']);
  });
});
