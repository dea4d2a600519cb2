import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { cuss } from 'cuss';
import { selectWords } from '../../scripts/words/select.ts';
import { english, englishEditions } from '../../src/content/english/index.ts';
import { scowlWords } from '../../src/content/english/second-edition/scowl.ts';

const { accepted, answers, common, rare } = english.words;
const everyday = new Set(common);
const named = new Set([...common, ...rare]);
const listOf = (text) => text.split(/\s+/);

// Games in progress depend on these. To change a list, add an edition and pin that too.
const PINNED = [
  {
    accepted: 'e36afa21feec16471a65d2c910a7074a39d2bf1576c41fc33b708df9e4255c09',
    common: 'dd15c910e35057442614a0d7df0a52fd5faf0f3a03ad517e2848ce51648439ee',
    answers: 'dd15c910e35057442614a0d7df0a52fd5faf0f3a03ad517e2848ce51648439ee',
    rare: '3cc54c54df40fac6d14313d4f99ee8ba75228a82639c650be658b15e39364e44',
    grades: 'b4242e5f008c065cf4785e4c8238ee95f60ecc92dc6b7a9ed10320500d0d21ba',
  },
  {
    accepted: '6cac31be098fec484f495a3d772c72e51f5be0df6785ef601725aa8f84427c8e',
    common: 'dbe530fc19292b24ea40483df5d1e640a2e1e9869a9b807ba817285db55ba885',
    answers: 'e342bbe8c02fa0ff05c8b42f8f2b47b3aada1d366c20f785d4c087507c310789',
    rare: '2f71b64b9298b552aa9ed4d892805d23844d4327fcd0b163c0b64362c03210e0',
    grades: '50b1dbb5c4d2dbd9e7fa04aab5fe1cca443a44a21a4f8f18ff6368a36a32063d',
  },
];

test('every edition is built exactly as it was pinned', () => {
  const sha256 = (list) =>
    createHash('sha256')
      .update([...list].join('\n'))
      .digest('hex');
  const built = englishEditions.map(({ words, grades }) => {
    const lists = Object.entries({ ...words, grades });
    return Object.fromEntries(lists.map(([name, list]) => [name, sha256(list)]));
  });
  expect(built).toEqual(PINNED);
});

test('new games are dealt from the latest edition', () => {
  expect(englishEditions.map(({ edition }) => edition)).toEqual([1, 2]);
  expect(english).toBe(englishEditions.at(-1));
});

test('the shipped lists are what their sources make', () => {
  const made = selectWords();
  expect(made.common).toEqual(common);
  expect(made.answers).toEqual(answers);
  expect(made.withheld).toEqual([...accepted].filter((word) => !named.has(word)));
  expect(made.added.filter((word) => !accepted.has(word))).toEqual([]);
});

test('every word that the first edition accepts is still accepted', () => {
  expect([...englishEditions[0].words.accepted].filter((word) => !accepted.has(word))).toEqual([]);
});

test('modern and British words are everyday words, with their inflections', () => {
  const known = listOf(`app apps ok maths cafe cafes emoji emojis selfie selfies wifi vlog vlogging
    podcast podcasts naive texted hoodie mum lorries yoghurt pyjamas realise dad okay ninety`);
  expect(known.filter((word) => !everyday.has(word))).toEqual([]);
});

test('a word with accents is played without them', () => {
  const folded = listOf('cliche fiancee pinata jalapenos creche souffle smorgasbord');
  expect(folded.filter((word) => !accepted.has(word))).toEqual([]);
});

test('words that few people know are rare, even if a name is spelt the same', () => {
  const obscure = listOf('mas wot pupping aptest vicing gybe tripos beeves maria lee');
  expect(obscure.filter((word) => !rare.includes(word))).toEqual([]);
});

test('a word is lower-case letters and nothing else', () => {
  expect([...accepted].filter((word) => !/^[a-z]+$/.test(word))).toEqual([]);
});

test('everyday and rare words are accepted, in alphabetical order, and none stands twice', () => {
  expect([...named].filter((word) => !accepted.has(word))).toEqual([]);
  for (const list of [answers, common, rare]) {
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

test.each([
  ['sex', 'pervert perverted brothel seduce seductively condoms virgin erection'],
  ['drugs', 'heroin cocaine drugs drugged junkie overdosed drunkard cigarettes'],
  ['self-harm', 'suicide suicides suicidal anorexia noose'],
  ['gore', 'murder murderers beheaded disembowel stabbings corpses torture'],
  ['abuse', 'abuse abusers molester harassment'],
  ['the lavatory', 'pee peeing urine diarrhoea diarrhea snotty'],
  ['oaths and insults', 'damn damned hell cripple lunatic dimwits weirdo'],
])('words of %s may be played, but are never named', (_, text) => {
  expect(listOf(text).filter((word) => !accepted.has(word))).toEqual([]);
  expect(listOf(text).filter((word) => named.has(word))).toEqual([]);
});

test('a word is not withheld for looking like an unsuitable one', () => {
  const harmless = listOf(
    'heroine grape peer weed pimple butcher salvaging sextant drugstore canal',
  );
  expect(harmless.filter((word) => !named.has(word))).toEqual([]);
});

test('ordinary words for grim or grown-up things may be suggested, but are not answers', () => {
  const ordinary = listOf('die dead kill gun bomb war blood beer wine funeral divorce');
  expect(ordinary.filter((word) => !everyday.has(word))).toEqual([]);
  expect(ordinary.filter((word) => answers.includes(word))).toEqual([]);
});

test('only everyday words are answers or have a grade', () => {
  expect([...answers, ...english.grades.keys()].filter((word) => !everyday.has(word))).toEqual([]);
});

test('answers have every length that the first edition has, and 300 of each from 4 to 10', () => {
  const lengths = (words) => new Set(words.map((word) => word.length));
  expect(lengths(answers)).toEqual(lengths(englishEditions[0].words.answers));
  for (let length = 4; length <= 10; length++) {
    expect(answers.filter((word) => word.length === length).length).toBeGreaterThanOrEqual(300);
  }
});

test('fewer than one answer in twenty ends as an inflection does', () => {
  const inflected = answers.filter((word) => /([^su]s|ing|ed|ly)$/.test(word));
  expect(inflected.length).toBeLessThan(answers.length / 20);
  expect(listOf('jutting pupping cats walked').filter((word) => answers.includes(word))).toEqual(
    [],
  );
});

test('no answer is spelt only in Britain or only in America', () => {
  const regional = new Set(
    [10, 20, 35, 40, 50].flatMap((size) => scowlWords(size, ['american', 'british'])),
  );
  expect(regional).toContain('colour');
  expect(answers.filter((word) => regional.has(word))).toEqual([]);
});
