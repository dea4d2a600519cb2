import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { chooseMeanings } from '../../scripts/meanings/choose.ts';
import { english } from '../../src/content/english/index.ts';
import { Meanings } from '../../src/content/english/meanings.ts';

const meanings = new Meanings(readFileSync('src/content/english/dictionary/meanings.bin'));
const entries = meanings.entries();
const { accepted, answers, common, rare } = english.words;
const hashOf = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

test('the dictionary that ships is the one that `npm run meanings` makes', () => {
  expect([hashOf(entries), hashOf(chooseMeanings())]).toEqual(Array(2).fill('2f7ccd6cb0016fdf'));
}, 120_000);

test('at least 95% of answers have a meaning', () => {
  const defined = new Set(entries.map(([word]) => word));
  expect(answers.filter((word) => defined.has(word)).length / answers.length).toBeGreaterThan(0.95);
});

test('no withheld word is defined, or used in a meaning or an example', () => {
  const named = new Set([...common, ...rare]);
  const texts = entries.flatMap(([word, senses]) => [
    word,
    ...senses.flatMap(({ gloss, example, form }) => [gloss, example, form?.base]),
  ]);
  const used = new Set(
    texts
      .join(' ')
      .toLowerCase()
      .match(/[a-z]+/g),
  );
  expect([...used].filter((word) => accepted.has(word) && !named.has(word))).toEqual([]);
});

test.each([
  ['weed', /plant/],
  ['pot', /cooking/],
  ['pansy', /plant/],
  ['tiger', /wild cat/],
  ['lobster', /sea animal/],
  ['pineapple', /fruit/],
  ['guava', /^tropical fruit/],
  ['comet', /ball of ice/],
  ['crisper', /easy to snap/],
  ['sawing', /cut/],
  ['the', /clear which one/],
])('%s has its everyday sense first', (word, gloss) => {
  expect(meanings.sensesOf(word)[0].gloss).toMatch(gloss);
});

test.each([
  ['mice', 'plural', 'mouse'],
  ['knives', 'plural', 'knife'],
  ['went', 'past', 'go'],
  ['hoped', 'past', 'hope'],
  ['hopped', 'past', 'hop'],
  ['bitten', 'participle', 'bite'],
  ['dying', 'continuous', 'die'],
  ['happier', 'comparative', 'happy'],
])('%s is the %s of %s', (word, inflection, base) => {
  expect(meanings.sensesOf(word)[0].form).toEqual({ inflection, base });
});

test.each(['bed', 'seed', 'sing', 'morning', 'butter'])(
  '%s only looks like an inflection',
  (word) => {
    expect(meanings.sensesOf(word).filter(({ form }) => form)).toEqual([]);
  },
);
