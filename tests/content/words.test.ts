import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { cuss } from 'cuss';
import { english, englishEditions } from '../../src/content/english/index.ts';

const { accepted, common, rare } = english.words;
const named = new Set([...common, ...rare]);
const listOf = (text) => text.split(/\s+/);

// Games in progress depend on these. To change a list, add an edition and pin that too.
const PINNED = [
  {
    accepted: 'e36afa21feec16471a65d2c910a7074a39d2bf1576c41fc33b708df9e4255c09',
    common: 'dd15c910e35057442614a0d7df0a52fd5faf0f3a03ad517e2848ce51648439ee',
    rare: '3cc54c54df40fac6d14313d4f99ee8ba75228a82639c650be658b15e39364e44',
  },
];

test('every edition is built exactly as it was pinned', () => {
  const sha256 = (list) =>
    createHash('sha256')
      .update([...list].join('\n'))
      .digest('hex');
  const built = englishEditions.map(({ words }) => {
    const lists = Object.entries(words);
    return Object.fromEntries(lists.map(([name, list]) => [name, sha256(list)]));
  });
  expect(built).toEqual(PINNED);
});

test('over 111,000 words are accepted, and about 39,000 are everyday words', () => {
  expect(accepted.size).toBeGreaterThan(111_000);
  expect(Math.abs(common.length - 39_000)).toBeLessThan(2_000);
});

test('a word is lower-case letters and nothing else', () => {
  expect([...accepted].filter((word) => !/^[a-z]+$/.test(word))).toEqual([]);
});

test('everyday and rare words are accepted, in alphabetical order, and none stands twice', () => {
  expect([...named].filter((word) => !accepted.has(word))).toEqual([]);
  for (const list of [common, rare]) {
    expect(list.filter((word, index) => index > 0 && list[index - 1] >= word)).toEqual([]);
  }
  expect(named.size).toBe(common.length + rare.length);
});

test('American and British spellings are both everyday words', () => {
  expect(common).toEqual(expect.arrayContaining(listOf('color colour center centre gray grey')));
});

test('real short words are accepted, and units and letters’ plurals are not', () => {
  expect(listOf('a i an ox jo qi xi cwm nth').filter((word) => !accepted.has(word))).toEqual([]);
  const junk = listOf('b x cs kb ks ls ms rs ts km mb csc dkl hhd ssh aeq hes mes mys pis');
  expect(junk.filter((word) => accepted.has(word))).toEqual([]);
});

test('a blocked word and its inflections may be played, but are never named', () => {
  const blocked = listOf(`idiot idiots stupid stupider stupidest grope gropes groped groping
    crap crapped crapping sissy sissies sissier jackass jackasses`);
  expect(blocked.filter((word) => !accepted.has(word))).toEqual([]);
  expect(blocked.filter((word) => named.has(word))).toEqual([]);
});

test('slurs and obscenities that the public lists miss are never named either', () => {
  const missed = listOf(`jew giaour hun goy goys gypsters gypsyish niggardly bitchily chickenshits
    sonsofbitches sluttish whoredoms masturbators postorgasmic mongoloids welshed`);
  expect(missed.filter((word) => !accepted.has(word))).toEqual([]);
  expect(missed.filter((word) => named.has(word))).toEqual([]);
  const stems = /^(porn|whore|slut|shit|bitch|masturb|orgasm|necrophil|pa?ed(ophil|erast))/;
  expect([...named].filter((word) => stems.test(word))).toEqual([]);
});

test('of the words on the public lists, only the harmless ones are named', () => {
  const listed = new Set([
    ...createRequire(import.meta.url)('naughty-words/en.json'),
    ...Object.keys(cuss).filter((word) => cuss[word] === 2),
  ]);
  const harmless = listOf(`beanbag beanbags bung chug chugs chunky clansman clansmen clanswoman
    clanswomen domination escort flange gables geezer jig jigger jiggers jigs kumquat looser loser
    niggle niggled niggles niggling nip pansies pansy rigger scat shrimping skeet snatch snowballing
    sooty spit spitter squinty stringer tang tinker tinkers triplex welfare whiz yank yanks`);
  expect([...listed].filter((word) => named.has(word) && !harmless.includes(word))).toEqual([]);
});

test('harmless words stay everyday words, however they look', () => {
  const harmless = listOf('welfare butter assess pudding tested therapist class cocktail');
  expect(harmless.filter((word) => !common.includes(word))).toEqual([]);
});
