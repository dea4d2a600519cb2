import { expect, test } from 'vitest';
import { english } from '../../src/content/english/index.ts';
import { LANGUAGE_CODES } from '../../src/content/languages/index.ts';
import { listPackCalled, packForTexts } from '../../src/content/list-packs.ts';

const beyondZ = ({ alphabet }) => alphabet.letters.slice(26).join('');

test('plain English is played on the English pack, whatever its accents and ligatures', () => {
  expect(packForTexts('en', ['café', 'don’t', 'R2-D2', 'Straße', 'œuf'])).toBe(english);
});

test.each([
  ['en', ['año'], 'Ñ'],
  ['en', ['an\u0303o', 'schön'], 'ÑÖ'],
  ['en', ['naïve', 'Łódź'], 'Ł'],
  ['es', ['pingüino', 'árbol'], 'Ñ'],
  ['de', ['Haus'], 'ÄÖÜ'],
  ['de', ['Señor', 'Øre'], 'ÄÖÜÑØ'],
  ['fr', ['Noël', 'capharnaüm', 'garçon'], ''],
  ['fr', ['слово', '2 × 3'], ''],
])('in %s, %j has the keys A to Z and "%s"', (language, texts, keys) => {
  expect(beyondZ(packForTexts(language, texts))).toBe(keys);
});

test.each(LANGUAGE_CODES)('a crowded pack in %s has each letter once, and no words', (language) => {
  const pack = packForTexts(language, ['ñäöüåøþðłđħŋ']);
  const { letters, keyRows, byFrequency } = pack.alphabet;
  expect(new Set(letters).size).toBe(32);
  for (const all of [keyRows.flat(), byFrequency, pack.tiles.map(({ letter }) => letter)]) {
    expect(all.toSorted()).toEqual(letters.toSorted());
  }
  expect(Math.max(...keyRows.map(({ length }) => length))).toBe(10);
  expect(pack.words.accepted.size).toBe(0);
});

test('a pack is found again from its name alone', () => {
  expect(packForTexts('de', ['Señor']).name).toBe('letters:de:Ñ');
  expect(beyondZ(listPackCalled('letters:es:Ø'))).toBe('ÑØ');
  expect(listPackCalled('en')).toBeUndefined();
});

test.each([
  ['de', 'Füße', 'FÜSSE'],
  ['de', 'GROẞ', 'GROSS'],
  ['es', 'an\u0303o', 'AÑO'],
  ['es', '¿Qué pingüino?', '¿QUE PINGUINO?'],
  ['fr', 'Œuf à l’été', 'OEUF A L’ETE'],
  ['en', 'año', 'ANO'],
  ['en', 'R2-D2', 'R2-D2'],
])('in %s, %s is played as %s', (language, text, played) => {
  expect(packForTexts(language, []).alphabet.spell(text)).toBe(played);
});
