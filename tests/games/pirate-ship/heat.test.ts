import { knownWrecks } from '../../../src/games/pirate-ship/deduce.ts';
import { heatMap } from '../../../src/games/pirate-ship/heat.ts';
import { battle, cell, cells, fire, positions, waters } from './support.ts';

function exactHeat({ size, shots }, fitting) {
  const heat = Array(size * size).fill(0);
  for (const fleet of fitting)
    for (const square of fleet.flat()) heat[square] += 1 / fitting.length;
  for (const shot of shots) heat[shot.cell] = 0;
  return heat;
}

test('with one ship afloat, the heat map equals a count of every fleet that fits', () => {
  let checked = 0;
  for (const { chart, fitting } of positions(waters(5, 3, 2, 2), 12)) {
    if (chart.shots.filter(({ sunk }) => sunk).length !== 2) continue;
    const exact = exactHeat(chart, fitting);
    expect(heatMap(chart)).toEqual(exact.map((chance) => expect.closeTo(chance, 9)));
    checked++;
  }
  expect(checked).toBeGreaterThan(20);
});

test('with several afloat, it is close to that count, and rules out no cell that could hit', () => {
  const errors = [];
  for (const { chart, fitting } of positions(waters(6, 4, 3, 2), 3)) {
    const heat = heatMap(chart);
    const exact = exactHeat(chart, fitting);
    expect(heat.filter((chance, square) => chance === 0 && exact[square] > 0)).toEqual([]);
    errors.push(...heat.map((chance, square) => Math.abs(chance - exact[square])));
  }
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.01);
});

test('in classic, every untried square is as likely as any other', () => {
  const heat = heatMap(fire(battle({ preset: 'classic' }), 'A1', 'C3').view());
  const expected = Array(25).fill(expect.closeTo(4 / 23, 9));
  expect(heat).toEqual(expected.with(cell('A1', 5), 0).with(cell('C3', 5), 0));
});

test('a hit in a corner, with a miss beside it, makes the other neighbour certain', () => {
  expect(heatMap(fire(battle(), 'F1', 'E2', 'E1').view())[cell('D1')]).toBeCloseTo(1, 9);
});

test('a wreck is known only if every fleet that fits agrees on it', () => {
  let known = 0;
  for (const { chart, fitting } of positions(waters(4, 3, 2, 2), 30)) {
    knownWrecks(chart).forEach((wreck, ship) => {
      if (!wreck) return;
      expect([...new Set(fitting.map((fleet) => String(fleet[ship])))]).toEqual([String(wreck)]);
      known++;
    });
  }
  expect(known).toBeGreaterThan(100);
});

test('a wreck between two hits stays unknown until a later sinking settles it', () => {
  const match = fire(battle({ enemy: ['A1', 'A2', 'F5', 'A10', 'D5'] }), 'D5', 'F5', 'E5');
  expect(knownWrecks(match.view())).toEqual([null, null, null, null, null]);
  const wrecks = knownWrecks(fire(match, 'G5', 'H5').view());
  expect(wrecks).toEqual([null, null, cells('F5 G5 H5'), null, cells('D5 E5')]);
});
