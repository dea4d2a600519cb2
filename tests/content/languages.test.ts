import { readFileSync } from 'node:fs';
import { pinsFile, pinsOf } from '../../scripts/languages/pins.ts';
import { listOf } from '../../scripts/languages/select.ts';
import { filesOf } from '../../src/content/language-pack.ts';
import { currentPack, languageFile, LANGUAGES } from '../../src/content/languages/index.ts';
import { accented } from '../../src/engine/accents.ts';
import { gameOf } from '../../src/games/registry.ts';
import { Match } from '../../src/games/match.ts';

const repeated = (list) => list.filter((each, index) => list.indexOf(each) !== index);

// English has tests of its own.
describe.each(LANGUAGES.slice(1))('$name', ({ code, editions, spelling }) => {
  const pack = currentPack(code);
  const played = (word) => pack.alphabet.spell(word).toLowerCase();

  const blockedAmong = (words) => {
    const entries = listOf(code, 'blocked').map((entry) => entry.toLowerCase().replace('*', '.*'));
    const blocked = new RegExp(`^(${entries.join('|')})$`);
    return words.filter((word) => blocked.test(word.toLowerCase()));
  };

  test.each(editions.map(({ edition }) => edition))('edition %i never changes', (edition) => {
    const read = (file) => readFileSync(languageFile(code, filesOf(edition)[file]));
    expect(pinsOf(read)).toEqual(JSON.parse(readFileSync(pinsFile(code, edition), 'utf8')));
  });

  test('100 everyday words are accepted as people type them, composed or not', () => {
    const typed = readFileSync(`tests/content/everyday/${code}.txt`, 'utf8').match(/\S+/g);
    expect(new Set(typed).size).toBeGreaterThanOrEqual(100);
    const { parse } = gameOf('adagrams').rules;
    const isAccepted = (word) => pack.words.accepted.has(parse(word, pack).value.toLowerCase());
    const forms = typed.flatMap((word) => [word.normalize('NFC'), word.normalize('NFD')]);
    expect(forms.filter((word) => !isAccepted(word))).toEqual([]);
  });

  test('answers are everyday, and named words are in order, accepted and spelt letter for letter', () => {
    const { accepted, answers, common, rare } = pack.words;
    const everyday = new Set(common);
    expect(answers.length).toBeGreaterThan(1500);
    expect([...answers, ...pack.grades.keys()].filter((word) => !everyday.has(word))).toEqual([]);
    expect(rare.filter((word) => everyday.has(word))).toEqual([]);
    for (const list of [answers, common, rare]) {
      expect(list).toEqual([...new Set(list)].sort());
      expect(list.filter((word) => !accepted.has(word))).toEqual([]);
      expect(list.filter((word) => played(accented(word, pack)) !== word)).toEqual([]);
    }
  });

  test('each length of a daily has enough answers', () => {
    const count = (length) => pack.words.answers.filter((word) => word.length === length).length;
    expect([4, 5, 6, 7, 8, 9, 10].filter((length) => count(length) < 50)).toEqual([]);
  });

  test('no blocked word is named, or stands in a phrase', () => {
    const { common, rare, spellingsOf } = pack.words;
    expect(blockedAmong([...common, ...rare].flatMap((word) => spellingsOf(word)))).toEqual([]);
    const phrases = readFileSync(languageFile(code, 'phrases.txt'), 'utf8');
    expect(blockedAmong(phrases.match(/\p{L}+/gu))).toEqual([]);
  });

  test('there are at least 400 phrases, of which none stands twice or is the rules’ example', () => {
    const texts = [...pack.phrases.map(({ text }) => text), pack.examples.wheel.phrase];
    expect(pack.phrases.length).toBeGreaterThanOrEqual(400);
    expect(repeated(texts.map((text) => played(text).replace(/\P{L}/gu, '')))).toEqual([]);
  });

  test('a phrase has two words and five letters to find, and fits four rows of 13 tiles', () => {
    const tiles = new RegExp(`^[${pack.alphabet.letters.join('')}\\d ’,.:¿?¡!-]+$`);
    const isFit = ({ text, shown = text }) => {
      const rows = [''];
      for (const part of text.split(/(?<=[ -])/)) {
        if ((rows.at(-1) + part).trimEnd().length > 13) rows.push('');
        rows[rows.length - 1] += part;
      }
      return (
        tiles.test(text) &&
        shown.length === text.length &&
        /\p{L}.*[ ’-].*\p{L}/u.test(text) &&
        new Set(text.match(/\p{L}/gu)).size >= 5 &&
        rows.length <= 4 &&
        rows.every((row) => row.trimEnd().length <= 13)
      );
    };
    expect(pack.phrases.filter((phrase) => !isFit(phrase))).toEqual([]);
  });

  test('each letter has a key, a rank and a tile, and a row of keys fits a phone', () => {
    const { letters, keyRows, byFrequency } = pack.alphabet;
    expect(letters.join('')).toBe(`ABCDEFGHIJKLMNOPQRSTUVWXYZ${spelling.own}`);
    for (const list of [keyRows.flat(), byFrequency, pack.tiles.map(({ letter }) => letter)])
      expect(list.toSorted()).toEqual(letters.toSorted());
    expect(Math.max(...keyRows.map(({ length }) => length))).toBeLessThanOrEqual(10);
  });

  test('Hangman has the lives that were measured for it', () => {
    const { config } = new Match(gameOf('hangman'), { pack, preset: 'honest' });
    expect(config.lives).toBe(pack.lives.honest[config.length - 1]);
  });
});
