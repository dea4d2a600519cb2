import { english } from '../../../src/content/english/index.ts';
import { playersOf, setUp } from '../../../src/engine/setup.ts';
import { worded } from '../../support/wording.ts';
import { wheel } from './staged.ts';

const choose = (options, preset = 'classic') => setUp(wheel, { preset, options }, english);

test.each([
  ['classic', {}, 1, 2],
  ['solo', {}, 1, 0],
  ['solo', { humans: '3' }, 3, 0],
  ['solo', { computers: '1' }, 1, 1],
  ['classic', { humans: '５' }, 5, 1],
  ['classic', { humans: 'Ann, Ben', computers: '4' }, 2, 4],
])('%s with %j seats %i people, then %i computers', (preset, options, people, computers) => {
  const players = playersOf(wheel, choose(options, preset).value.config);
  expect(players.map(({ role }) => role)).toEqual([
    ...Array(people).fill('person'),
    ...Array(computers).fill('computer'),
  ]);
});

test('names are kept as typed, by seat, and stay out of the config', () => {
  const { names, config } = choose({ humans: ` Zoë ,<b>Ben，${'🙂'.repeat(30)},` }).value;
  expect(names).toEqual(['Zoë', '<b>Ben', '🙂'.repeat(30)]);
  expect(config).toEqual({ humans: 3, computers: 2, difficulty: '5' });
});

test('the name of a computer that is not playing is free', () => {
  expect(choose({ humans: 'Ann, Gizmo', computers: '1' }).value.names).toEqual(['Ann', 'Gizmo']);
});

test('difficulty sets every computer’s level, and is ignored without computers', () => {
  const [, ...computers] = playersOf(wheel, choose({ difficulty: '9' }).value.config);
  expect(computers.map(({ level }) => level)).toEqual(['9', '9']);
  expect(choose({ difficulty: '9' }, 'solo').value.custom).toBe(false);
});

test.each(['amateur', 'skilled', 'expert'])('%s is both a preset and a difficulty', (level) => {
  const config = { humans: 1, computers: 2, difficulty: level };
  expect(choose({}, level).value).toMatchObject({ config, custom: false });
  expect(choose({ difficulty: level.toUpperCase() }).value).toMatchObject({ config, custom: true });
});

test.each([
  [{ humans: '0' }, 'humans', 'from 1 to 6'],
  [{ humans: '7' }, 'humans', 'from 1 to 6'],
  [{ humans: '-1' }, 'humans', 'from 1 to 6'],
  [{ humans: '2.5' }, 'humans', 'from 1 to 6'],
  [{ humans: ', ,' }, 'humans', 'Enter a number, or names'],
  [{ humans: 'a,b,c,d,e,f,g' }, 'humans', 'That is 7 names'],
  [{ humans: `Ann, ${'b'.repeat(31)}` }, 'humans', 'Name 2 is too long'],
  [{ humans: 'Ann, B\0n' }, 'humans', 'Name 2 has a character'],
  [{ humans: 'Ann, ANN' }, 'humans', 'Two people are called ANN'],
  [{ humans: 'Ann, Gizmo' }, 'humans', 'A computer in this game is called Gizmo'],
  [{ humans: 'ｄｙｎａｍｏ' }, 'humans', 'A computer in this game is called dynamo'],
  [{ computers: '6' }, 'computers', 'from 0 to 5'],
  [{ humans: '3', computers: '4' }, 'computers', '3 people and 4 computers make 7 players'],
  [{ difficulty: '11' }, 'difficulty', 'must be one of these'],
])('%j is refused beside its field', (options, field, words) => {
  expect(worded(choose(options))).toEqual({
    ok: false,
    field,
    reason: expect.stringContaining(words),
  });
});

test.each([
  [1, 4],
  [2, 4],
  [3, 3],
  [6, 0],
])('a table of %i people keeps %i of four computers', (humans, computers) => {
  const config = { humans: 1, computers: 4, difficulty: '7' };
  expect(wheel.table.seat(config, humans)).toEqual({ humans, computers, difficulty: '7' });
});
