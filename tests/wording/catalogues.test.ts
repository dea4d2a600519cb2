// `npm run messages` adds the messages that a language lacks, and drops those that are unused.
import { readFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { LANGUAGE_CODES } from '../../src/content/languages/index.ts';
import { allMessages } from '../../scripts/find-messages.ts';

const said = new Set(allMessages().map(({ english }) => english));

/** What a message does with its arguments: each that it `shows`, and each that it `reads` to choose by. */
function usesIn(elements, counted = null) {
  return elements.flatMap(({ type, value, style, children = [], options = {} }) => {
    const isPlural = type === TYPE.plural;
    const inner = [children, ...Object.values(options).map((option) => option.value)].flatMap(
      (each) => usesIn(each, isPlural ? value : counted),
    );
    if (type === TYPE.literal) return [];
    if (type === TYPE.pound) return [`shows ${counted}`];
    if (type === TYPE.tag) return [`shows <${value}>`, ...inner];
    if (isPlural) return [`reads ${value}`, ...inner];
    if (type === TYPE.select)
      return [
        `reads ${value}`,
        ...Object.keys(options).map((key) => `case ${value} ${key}`),
        ...inner,
      ];
    const look = style?.tokens?.map(({ stem }) => stem).join(' ') ?? style;
    return [`shows ${value}`, ...(look ? [`shows ${value} as ${look}`] : [])];
  });
}

/** A translation shows just what the English does. It may choose by other arguments, but by no case of its own. */
function mismatches(english, translation) {
  const [theirs, own] = [english, translation].map((text) => new Set(usesIn(parse(text))));
  const isKnown = (use) => theirs.has(use) || theirs.has(use.replace('reads', 'shows'));
  return [
    ...[...theirs]
      .filter((use) => use.startsWith('shows') && !own.has(use))
      .map((use) => `no longer ${use}`),
    ...[...own].filter((use) => !isKnown(use)).map((use) => `also ${use}`),
  ];
}

describe.each(LANGUAGE_CODES.filter((code) => code !== 'en'))('%s', (code) => {
  const read = () =>
    JSON.parse(readFileSync(`src/content/languages/${code}/messages.json`, 'utf8'));

  test('no message is missing', () => {
    const catalogue = read();
    expect([...said].filter((english) => !catalogue[english])).toEqual([]);
  });

  test('no message is unused', () => {
    expect(Object.keys(read()).filter((english) => !said.has(english))).toEqual([]);
  });

  test('every message has its English’s arguments and tags', () => {
    const faults = Object.entries(read()).flatMap(([english, translation]) =>
      mismatches(english, translation).map((fault) => `${translation}: ${fault}`),
    );
    expect(faults).toEqual([]);
  });
});

test.each([
  ['Hello, {name}', 'Hola, {nombre}'],
  ['Hello, {name}', 'Hola'],
  ['Hello, {name}', "L'{name}"],
  ['<b>Hello</b>', 'Hola'],
  ['{share, number, percent}', '{share, number}'],
  ['{n, plural, one {# day} other {# days}}', '{n, plural, one {día} other {días}}'],
  ['{way, select, left {left} other {right}}', '{way, select, links {links} other {rechts}}'],
])('that check catches “%s” put as “%s”', (english, translation) => {
  expect(mismatches(english, translation)).not.toEqual([]);
});
