import { Match } from '../../../src/games/match.ts';
import { playersOf, setUp } from '../../../src/engine/setup.ts';
import { say } from '../../support/wording.ts';
import { battle, cells, fire, game, STACKED_CELLS } from './support.ts';

const read = (text) => game.rules.format(game.rules.parse(text).value);

test.each(['B3', 'b 3', '3B', 'B,3', 'b, 3', '3-b', 'Ｂ，３', ' b03 '])(
  '%j is read as B3',
  (text) => expect(read(text)).toBe('B3'),
);

test.each(['j10 DOWN', '10j down', 'J,10,down', 'j10down'])('%j is read as J10 down', (text) =>
  expect(read(text)).toBe('J10 down'),
);

test.each(['B۳', 'b،٣', '३B'])('%j, in another script’s digits, is a shot at B3', (text) => {
  expect(battle().play(text).log.at(-1).move).toBe('B3');
});

test.each([
  ['В3', /^“В” is from another alphabet.* Switch your keyboard/],
  ['3с', /^“с” is from another alphabet/],
  ['Ε1', /^“Ε” is from another alphabet/],
  ['', /Name a square by its letter and number/],
  ['33', /Name a square/],
  ['F1', /F1 is off the map. Use the letters A to E and the numbers 1 to 5/],
  ['A6', /A6 is off the map/],
  ['3c', /You have already fired at C3/],
  ['undo', /the battle is on/],
  ['random', /the battle is on/],
  ['B2 down', /the battle is on/],
])('the shot %j is refused at no cost', (text, reason) => {
  const match = fire(battle({ preset: 'classic' }), 'C3');
  expect(say(match.attempt(text, 0).reason)).toMatch(reason);
  expect(match.view()).toMatchObject({ task: 'fire', shots: { length: 1 } });
});

test('the coin is fair, and its winner fires first', () => {
  let won = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const { toss, incoming } = new Match(game, { seed: String(seed) }).play('random').view();
    expect(incoming).toHaveLength(toss === 'won' ? 0 : 1);
    if (toss === 'won') won++;
  }
  // 3.2 standard deviations.
  expect(Math.abs(won - 500)).toBeLessThan(50);
});

test('a hit earns no second shot', () => {
  const match = battle().play('A1');
  expect(match.rules.toAct(match.state)).toEqual([1]);
});

test('a shot tells a miss, a hit, or the name of the ship that it sank', () => {
  const { log } = fire(battle(), 'C5', 'A5', 'B5');
  const shots = log.filter(({ seat, feedback }) => seat === 0 && feedback);
  expect(shots.map(({ feedback }) => feedback)).toEqual([
    { hit: false, sunk: null },
    { hit: true, sunk: null },
    { hit: true, sunk: 'Sloop' },
  ]);
});

test('a sinking does not tell which squares the ship lay on', () => {
  const viewWith = (brig, sloop) =>
    fire(battle({ enemy: ['A1', 'A2', brig, 'A10', sloop] }), 'D5', 'F5', 'E5').view();
  const sloopOnTheLeft = viewWith('F5', 'D5');
  expect(sloopOnTheLeft.shots.at(-1).sunk).toBe('Sloop');
  expect(viewWith('B5', 'E5')).toEqual(sloopOnTheLeft);
});

test.each([
  ['classic', ['E1', 'D1', 'A1', 'A2', 'A3', 'A4', 'A5'], 190],
  ['fleet', STACKED_CELLS, 840],
  ['fleet', ['J1', 'J2', 'J3', ...STACKED_CELLS], 810],
])('a win at %s scores 10 × (cells − own shots + 1)', (preset, squares, score) => {
  expect(fire(battle({ preset }), ...squares).outcome).toEqual([
    { result: 'won', score, guesses: squares.length },
    { result: 'lost', score: 0 },
  ]);
});

test('the enemy’s fleet is shown at the end, and not before', () => {
  const match = fire(
    battle({ own: ['A1', 'A2', 'A3', 'A4', 'E7 down'] }),
    ...STACKED_CELLS.slice(1),
  );
  expect(match.view(1).end).toBeNull();
  expect(match.play('A1').view(1).end.enemyFleet[4]).toEqual(cells('E7 E8'));
});

describe('a win by resignation', () => {
  test.each([
    ['fleet', [], 0],
    ['fleet', ['J1'], 0],
    // 830 for a finish in 18 shots, times 2 of 17 squares.
    ['fleet', ['J1', 'A1', 'B1'], 97],
    ['fleet', STACKED_CELLS.slice(1), 790],
    ['classic', ['E1', 'A1', 'A2'], 80],
  ])('at %s after %j scores %i, with no count of shots to chart', (preset, squares, score) => {
    expect(fire(battle({ preset }), ...squares).resign(1).outcome).toEqual([
      { result: 'won', score },
      { result: 'lost', score: 0 },
    ]);
  });

  test('scores nothing before the fleets are placed', () => {
    const match = new Match(game, { preset: 'fleet', people: 2 });
    expect(match.resign(0).outcome[1]).toEqual({ result: 'won', score: 0 });
  });

  test('scores less than finishing from there could have', () => {
    const misses = ['J1', 'J2', 'J3'];
    const finished = fire(battle(), ...misses, ...STACKED_CELLS).outcome[0].score;
    for (const hits of STACKED_CELLS.keys()) {
      const match = fire(battle(), ...misses, ...STACKED_CELLS.slice(0, hits));
      expect(match.resign(1).outcome[0].score).toBeLessThan(finished);
    }
  });

  test('keeps its score in a game that began under version 1', () => {
    const match = new Match(game, { preset: 'fleet', people: 2, rulesVersion: 1 });
    expect(match.resign(0).outcome[1]).toEqual({ result: 'won', score: 1010 });
  });
});

describe('the level', () => {
  const choose = (preset, level) => setUp(game, { preset, options: { level } });
  const opponent = (config) => playersOf(game, config)[1];

  test.each([
    ['', 'bosun', false],
    ['bosun', 'bosun', false],
    ['Captain', 'captain', true],
  ])('%j in fleet seats the %s', (typed, level, custom) => {
    const { value } = choose('fleet', typed);
    expect([opponent(value.config).level, value.custom]).toEqual([level, custom]);
  });

  test('is refused in fleet if unknown, and ignored in classic', () => {
    expect(choose('fleet', 'admiral')).toMatchObject({ ok: false, field: 'level' });
    expect(choose('classic', 'captain')).toEqual(choose('classic', ''));
    expect(choose('classic', 'admiral')).toEqual(choose('classic', ''));
  });

  test('comes back when a table’s deal is played alone', () => {
    const table = game.table.seat(choose('fleet', 'captain').value.config, 2);
    expect(opponent(table)).toEqual({ role: 'person' });
    expect(opponent(game.table.seat(table, 1))).toMatchObject({ level: 'captain' });
  });
});
