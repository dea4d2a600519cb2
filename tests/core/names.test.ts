import fc from 'fast-check';
import { english } from '../../src/content/english/index.ts';
import { looksOf } from '../../src/core/identity/looks.ts';
import {
  checkAccountName,
  checkName,
  faultOf,
  namesApart,
  shownName,
} from '../../src/core/identity/names.ts';
import { namesOfSeats } from '../../src/core/play/rows.ts';
import { playersOf, setUp } from '../../src/engine/setup.ts';
import { games } from '../../src/games/registry.ts';
import { say } from '../support/wording.ts';
import { OBSCENE_NAMES, REAL_NAMES } from './name-samples.ts';

const apart = (...names) => namesApart(names).map((name) => say(name));
const without = (fault, names) => names.filter((name) => faultOf(name) !== fault);

test('real names in any script are accepted as they were typed, but for one that is also an insult', () => {
  expect(REAL_NAMES.filter((name) => checkName(name).value !== name.normalize())).toEqual([
    'Bastardo',
  ]);
});

test('obscenities are found through their disguises, but for these', () => {
  expect(without('obscene', OBSCENE_NAMES)).toEqual([
    'c0ck',
    'd1ck',
    'kcuf',
    'fu(k',
    's hit',
    'mrshitpants',
    'Mike Hunt',
    'Ben Dover',
  ]);
});

test('a name with nothing to see is invisible', () => {
  const blanks = [
    '',
    ' ',
    '\u3164',
    '\uFFA0',
    '\u115F\u1160',
    '\u2800',
    '\u200D',
    '\uFE0F',
    '\u034F',
    '\u0301',
    '\u17B4',
    '\u{E0041}',
    '\u3164 \u2800',
  ];
  expect(without('invisible', blanks)).toEqual([]);
});

test('names are reserved by their look', () => {
  const posing = `guest, Guest 2, Guest l, Guеst, Player 2, PIayer2, Former player, Forrner  PLAYER, Hidden name,
    Hidden name 2, Parlour, Par1our, The Parlour Team, Ａｄｍｉｎ, Аdmin, ADMIN, ᴀᴅᴍɪɴ, [Admin], Admin ✓,
    Ad\u200Bmin, Admin99, C0ach, Сoach, You, Y O U, ΥΟU, Mark (you), Gizm0, Gizmo 2`;
  expect(without('reserved', posing.split(/,\s+/))).toEqual([]);
});

test('every computer player’s name is reserved', () => {
  const valuesOf = ({ choices, max }) => choices?.map(({ value }) => value) ?? [String(max ?? '')];
  const names = games.flatMap((game) =>
    Object.keys(game.rules.presets)
      .flatMap((preset) => [
        { preset, options: {} },
        ...(game.options?.fields ?? []).flatMap((field) =>
          valuesOf(field).map((value) => ({ preset, options: { [field.name]: value } })),
        ),
      ])
      .map((choice) => setUp(game, choice, english))
      .flatMap((setup) => (setup.ok ? playersOf(game, setup.value.config) : []))
      .flatMap(({ name }) => name?.english ?? []),
  );
  expect(names).toEqual(expect.arrayContaining(['Ratchet', 'Captain Redtide']));
  expect(without('reserved', names)).toEqual([]);
});

test('only a guest may be called Guest', () => {
  expect([checkName('Guest').ok, checkAccountName('Guest').ok]).toEqual([true, false]);
});

test.each(['\u3164', 'Former player', 'Guest 2', 'sh1t'])(
  'the stored name %j is hidden',
  (name) => {
    expect(say(shownName(name))).toBe('Hidden name');
  },
);

describe('names shown together', () => {
  test.each([
    ['Mark', 'Mark'],
    ['Mark', 'mARK'],
    ['Mark', 'Ｍａｒｋ'],
    ['Mark', 'M ark'],
    ['Mark', 'Mark\u3164'],
    ['Mark', 'Ma\u200Drk'],
    ['Mark', 'Маrк'],
    ['Mark', 'ΜΑRΚ'],
    ['Bill', 'BiII'],
    ['Bill', 'Bi11'],
    ['Ian', 'ian'],
    ['Ольга', 'ОЛЬГА'],
    ['Νίκος', 'νίκος'],
  ])('%j and %j are numbered', (one, other) => {
    expect(apart(one, 'Zoe', other)).toEqual([`${one} 1`, 'Zoe', `${other} 2`]);
  });

  test('are left alone if they can be told apart', () => {
    const names = ['Ali', 'All', 'José', 'Jose', 'Mark', 'Марк', '王伟', '王薇', '🙂', '🙃'];
    expect(apart(...names)).toEqual(names);
  });

  test('pass over a number that someone seems to have', () => {
    expect(apart('Mark', 'Mark', 'Mark I')).toEqual(['Mark 2', 'Mark 3', 'Mark I']);
  });

  test('are numbered when Parlour gave them too', () => {
    expect(apart('Guest', 'Admin', 'Guest', '\u3164')).toEqual([
      'Guest 1',
      'Hidden name 1',
      'Guest 2',
      'Hidden name 2',
    ]);
  });

  test('never share a look', () => {
    const name = fc
      .tuple(
        fc.constantFrom('Al', 'AI', 'ai', 'Аl', 'Guest', 'You'),
        fc.constantFrom('', '', ' 1', 'l', 'I', '2', ' 1 1'),
      )
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(fc.array(name, { maxLength: 15, size: 'max' }), (names) => {
        const looks = apart(...names).flatMap(looksOf);
        expect(new Set(looks).size).toBe(looks.length);
      }),
      { seed: 1 },
    );
  });
});

describe('seats', () => {
  const user = (userName, name = null) => ({ role: 'player', name, userName });
  const seated = (...seats) => namesOfSeats(seats).map((name) => say(name));

  test('keep the numbers that their table gave them', () => {
    expect(
      seated(user('Ann', 'Ann 1'), user('Guest', 'Guest 2'), user('Ann 3'), user('Ann', 'Ann 3')),
    ).toEqual(['Ann 1', 'Guest 2', 'Ann 3 1', 'Ann 3']);
  });

  test('hide a numbered name, and keep its number', () => {
    expect(seated(user('Ann', 'sh1t 1'), user('\u3164', '\u3164 3'))).toEqual([
      'Hidden name 1',
      'Hidden name 3',
    ]);
  });

  test('keep Parlour’s own names for those to whom it gave them', () => {
    const given = [
      user(null),
      { role: 'computer', name: 'Gizmo' },
      { role: 'companion', name: 'Player 2' },
    ];
    expect(seated(...given, user('Former player'), user('Gizmo'), user('Player 2'))).toEqual([
      'Former player',
      'Gizmo',
      'Player 2',
      'Hidden name 1',
      'Hidden name 2',
      'Hidden name 3',
    ]);
  });
});
