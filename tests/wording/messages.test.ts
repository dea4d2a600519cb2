import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { msg, sentences } from '../../src/engine/message.ts';
import { englishLanguage, Language, tag } from '../../src/web/language.ts';
import { allMessages, messagesIn } from '../../scripts/find-messages.ts';

const BUILT_IN_TAGS = ['b', 'i', 'code', 'bdi', 'unseen', 'define'];

function namesUsedBy(elements) {
  return elements.flatMap(({ type, value, children = [], options = {} }) => {
    const inner = [children, ...Object.values(options).map((option) => option.value)];
    const isOwn =
      type === TYPE.tag ? !BUILT_IN_TAGS.includes(value) : type !== TYPE.literal && value;
    return [...(isOwn ? [value] : []), ...inner.flatMap(namesUsedBy)];
  });
}

const sorted = (names) => [...new Set(names)].sort().join();
const isFaulty = ({ english, names }) =>
  english === null || names === null || sorted(namesUsedBy(parse(english))) !== sorted(names);

test('every message is one literal, with just the arguments that it uses', () => {
  const messages = allMessages();
  expect(messages.filter(isFaulty).map(({ source }) => source)).toEqual([]);
  expect(messages.length).toBeGreaterThan(900);
});

test.each([
  "msg('Hello, ' + name)",
  'msg(`Hello, ${name}`)',
  "msg('Hello, {name}')",
  "msg('Hello', { name })",
  "msg('{n, plural, one {<go>{name}</go>} other {#}}', { n, name })",
  "msg('Hello, {name}', details)",
])('that check catches %s', (code) => expect(messagesIn(code).map(isFaulty)).toEqual([true]));

test('what a person typed stays text inside a message, a list or a tag', () => {
  const name = '<i>{x}</i>';
  const message = msg('<go>{name}</go> beat {others}.', {
    name,
    others: [name, msg('<b>Guest</b>')],
    go: tag('a', { href: '/"x' }),
  });
  const escaped = '&lt;i&gt;{x}&lt;/i&gt;';
  expect(englishLanguage.html(message)).toBe(
    `<a href="/&#34;x">${escaped}</a> beat ${escaped} and <strong>Guest</strong>.`,
  );
});

test.each([
  ['en-GB', 'German'],
  ['es', 'alemán'],
  ['de', 'Deutsch'],
  ['fr', 'allemand'],
])('a message in %s calls a language by its own word for it, %s', (locale, name) => {
  const stored = JSON.stringify(msg('{language}', { language: { language: 'de' } }));
  expect(new Language(locale).text(JSON.parse(stored))).toBe(name);
});

test('a message is worded the same after it has been stored', () => {
  const left = msg('{n, plural, one {# word is} other {# words are}} left.', { n: 1200 });
  const stored = JSON.stringify(sentences(msg('No {letter}.', { letter: 'E' }), null, left));
  expect(englishLanguage.text(JSON.parse(stored))).toBe('No E. 1,200 words are left.');
});
