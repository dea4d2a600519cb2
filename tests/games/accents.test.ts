// How each language's letters behave in the three word games.
import { load } from 'cheerio';
import { currentPack } from '../../src/content/languages/index.ts';
import { inCapitals } from '../../src/engine/alphabet.ts';
import { turnsOf } from '../../src/engine/turns.ts';
import { Match } from '../../src/games/match.ts';
import { gameOf } from '../../src/games/registry.ts';
import { read } from '../../src/games/wheel/coach/reading.ts';
import { inPack, template } from '../../src/web/page.ts';
import { englishTemplates } from '../support/draw.ts';
import { scene } from '../support/scene.ts';
import { say } from '../support/wording.ts';
import { dealt } from './adagrams/support.ts';
import { staged } from './wheel/staged.ts';

const [es, de, fr] = ['es', 'de', 'fr'].map(currentPack);
const [hangman, adagrams, wheel] = ['hangman', 'adagrams', 'wheel'].map(gameOf);
const bothForms = (text) => [text.normalize('NFC'), text.normalize('NFD')];

/** The board as an English page draws it, and its status line. */
function drawn(game, match) {
  const { pack } = match.referee;
  const board = game.present(match.view(), scene(['Ana', 'Bo'], { pack }));
  const part = template(`games/${game.kind}/board`)({ board, controls: null });
  return load(englishTemplates.drawPart(inPack(pack, part)));
}

describe('in Hangman', () => {
  function on(pack, answers, adversary = 'honest') {
    const words = Object.create(pack.words, { answers: { value: answers } });
    const config = { adversary, length: answers[0].length, lives: 20, curtain: false };
    const setup = { pack: { ...pack, words }, config: { ...config, wholeList: true } };
    return new Match(hangman, setup);
  }
  const slate = (match) => drawn(hangman, match)('#word b').text();

  test.each(
    [
      [es, 'arbol', 'a', 'Á'],
      [es, 'pinguino', 'u', 'Ü'],
      [es, 'montaña', 'n', 'N'],
      [es, 'montaña', 'ñ', 'Ñ'],
      [fr, 'eleve', 'e', 'ÉÈE'],
      [fr, 'soeur', 'e', 'E'],
      [de, 'käse', 'a', ''],
      [de, 'käse', 'ä', 'Ä'],
      [de, 'strasse', 's', 'SSS'],
    ].map(([pack, ...rest]) => [...rest, pack]),
  )('on %s, %s reveals "%s"', (word, letter, shown, pack) => {
    for (const typed of bothForms(letter)) expect(slate(on(pack, [word]).play(typed))).toBe(shown);
  });

  test('an accented guess is its plain letter, and the log holds no accent', () => {
    for (const typed of bothForms('É')) {
      expect(on(fr, ['eleve']).play(typed).log).toEqual([
        { seat: 0, move: 'e', feedback: { hit: true, pattern: 'e-e-e' } },
      ]);
    }
  });

  test('ß is a guess of S, and œ is two guesses', () => {
    expect(slate(on(de, ['strasse']).play('ß'))).toBe('SSS');
    expect(say(on(fr, ['soeur']).attempt('œ').reason)).toMatch(/^œ is played as O and E/);
  });

  test('an evil adversary shows an accent only once every word that fits has it', () => {
    const match = on(es, ['arbol', 'arroz'], 'evil').play('a');
    expect(slate(match)).toBe('A');
    expect(slate(on(es, ['angel', 'arbol'], 'evil').play('a'))).toBe('Á');
  });

  test('the coach rules out the words whose accents an honest board contradicts', () => {
    const match = on(es, ['arbol', 'arroz']).play('a');
    expect(say(hangman.coach.hint(match.view(), match.referee.pack).nudge)).toMatch(
      /^Only one word/,
    );
  });

  test('the answer has its accents, its language and a link to its meaning', () => {
    const $ = drawn(hangman, on(es, ['arbol']).resign());
    expect($('#word [lang=es]').text()).toBe('ÁRBOL');
    expect($('a.word').attr('href')).toBe('/words/%C3%A1rbol?language=es');
  });
});

describe('in Adagrams', () => {
  test.each([
    ['canción', 'CANCION', 'CANCIÓN', es],
    ['niño', 'NIÑO', 'NIÑO', es],
    ['Straße', 'STRASSE', 'STRASSE', de],
    ['GRÖẞE', 'GRÖSSE', 'GRÖSSE', de],
    ['sœur', 'SOEUR', 'SOEUR', fr],
    ['garçon', 'GARCON', 'GARÇON', fr],
  ])('%s is played as %s, and shown as %s', (word, move, shown, pack) => {
    for (const typed of bothForms(word)) {
      const match = dealt(move.padEnd(10, 'X'), { pack }).play(typed);
      expect(match.log[0].move).toBe(move);
      expect(drawn(adagrams, match)('#round-1 .ada-word b').text()).toBe(shown);
    }
  });

  test('a plain tile will not do for a letter of its own', () => {
    expect(say(dealt('KASEXXXXXX', { pack: de }).attempt('Käse').reason)).toMatch(/has no Ä/);
  });
});

describe('at the Wheel', () => {
  function on(pack, written, called = '') {
    const match = staged({ pack, phrase: pack.alphabet.spell(written), called, money: 1000 });
    match.state = { ...match.state, shown: inCapitals(written) };
    return match;
  }
  const tiles = (match) => drawn(wheel, match)('#phrase b').text();

  test('marks show from the start, and an accent with its letter', () => {
    expect(tiles(on(es, '¿Qué año es?'))).toBe('¿?');
    for (const typed of bothForms('é'))
      expect(tiles(on(es, '¿Qué año es?').play(typed))).toBe('¿ÉE?');
  });

  test('a view does not tell whether a hidden letter has an accent', () => {
    expect(on(es, 'El papá', 'P').view()).toEqual(on(es, 'El papa', 'P').view());
  });

  test.each([
    ['¿Qué año es?', 'que año es', true, es],
    ['¿Qué año es?', 'que ano es', false, es],
    ['Süße Grüße', 'SÜẞE GRÜSSE', true, de],
    ['Süße Grüße', 'suesse Grüße', true, de],
    ['Süße Grüße', 'susse grusse', false, de],
    ['Un cœur d’or', "un coeur d'or", true, fr],
  ])('for %s, the answer %j is %s', (phrase, answer, right, pack) => {
    for (const typed of bothForms(answer))
      expect(on(pack, phrase).play(typed).log[0].feedback.right).toBe(right);
  });

  test('Ä, Ö and Ü are sold as vowels', () => {
    expect(on(de, 'Süße Grüße').play('ö').view().contestants[0].money).toBe(750);
  });

  test('the coach reads an elided word and the next apart, and the next starts with a vowel or H', () => {
    const { words } = read(on(fr, 'L’eau').view(), fr);
    expect(words.map(({ shown }) => shown)).toEqual(['_’', '___']);
    expect(words[0].guesses.map(({ text }) => text)).toContain('L’');
    expect(words[1].guesses.map(({ text }) => text).join(' ')).toMatch(/^([AEIOUYH].. ?)+$/);
  });

  test('with only vowels left and no money, the coach spells out a word that it does not know', () => {
    const match = staged({
      pack: es,
      phrase: 'LAS TRUNCARAN',
      called: 'BCDEFGHIJKLMNÑOPQRSTVWXYZ',
    });
    expect([es.words.accepted.has('truncaran'), es.words.common.includes('truncaran')]).toEqual([
      true,
      false,
    ]);
    const { guesses } = read(match.view(), es);
    expect(guesses.map(({ text }) => text)).toContain('LAS TRUNCARAN');
  });

  test('the coach’s reading keeps the board’s accents, and its move has none', () => {
    const { move, why } = wheel.coach.hint(on(fr, 'L’école fermée', 'LEORM').view(), fr);
    expect([move, say(why)]).toEqual([
      '"L’ECOLE FERMEE"',
      expect.stringContaining('L’ÉCOLE FERMÉE'),
    ]);
  });
});

test('a German answer that is right with OE for Ö is not marked down in its review', () => {
  const match = staged({ pack: de, phrase: 'DIE HÖHLE', called: 'DIEHL', money: 0 });
  const first = match.state;
  const turns = turnsOf(match.referee, first, match.play('die hoehle').log, 0);
  const { verdicts } = wheel.coach.review(turns, match.view(), de);
  expect(verdicts.at(-1).grade).toBe('best');
});
