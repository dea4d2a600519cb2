import { fullSurveyOf, leadsOf } from '../../../src/games/pirate-ship/coach/survey.ts';
import { positions, waters } from './support.ts';

/** A small, crowded sea, where ships are most in each other's way. */
const crowded = [...positions(waters(4, 4, 3, 2, 2), 25)]
  .filter(({ chart }) => chart.shots.filter(({ sunk }) => sunk).length < chart.ships.length)
  .map(({ chart, fitting }) => ({ chart, fitting, survey: fullSurveyOf(chart) }));

const untried = ({ size, shots }) =>
  [...Array(size * size).keys()].filter((cell) => !shots.some((shot) => shot.cell === cell));

test('a square has 0 or 1 just when none or all of the fleets that fit have a ship there', () => {
  for (const { chart, fitting, survey } of crowded) {
    const taken = fitting.map((fleet) => fleet.flat());
    const squares = (check) => untried(chart).filter(check);
    expect(squares((cell) => survey.heat[cell] === 1)).toEqual(
      squares((cell) => taken.every((cells) => cells.includes(cell))),
    );
    expect(squares((cell) => survey.heat[cell] === 0)).toEqual(
      squares((cell) => !taken.some((cells) => cells.includes(cell))),
    );
  }
});

test('the places counted are those that some fleet that fits uses', () => {
  for (const { chart, fitting, survey } of crowded) {
    const places = survey.afloat.flatMap((ship) => [
      ...new Set(fitting.map((fleet) => String(fleet[chart.ships.indexOf(ship)]))),
    ]);
    expect(survey.places.map(({ placement }) => String(placement)).sort()).toEqual(places.sort());
  }
});

test('the hits that a shot follows up share its row or its column', () => {
  for (const { chart, survey } of crowded) {
    for (const cell of untried(chart)) {
      const line = [cell, ...leadsOf(survey, cell)];
      const rows = new Set(line.map((each) => Math.floor(each / chart.size)));
      const columns = new Set(line.map((each) => each % chart.size));
      expect(Math.min(rows.size, columns.size)).toBe(1);
    }
  }
});
