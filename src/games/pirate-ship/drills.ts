import { sum } from '../../engine/arithmetic.ts';
import type { Random } from '../../engine/chance.ts';
import { isPoor } from '../../engine/coach.ts';
import type { Drill, Rehearsal } from '../../engine/drill.ts';
import { msg, type Message } from '../../engine/message.ts';
import { at, ok } from '../../engine/result.ts';
import { likelyShots } from './bosun.ts';
import { explain, whyHopeless } from './coach/explain.ts';
import { followUpAt } from './coach/facts.ts';
import { gradeOf } from './coach/grade.ts';
import { fullSurveyOf, type Survey } from './coach/survey.ts';
import { isSunk, possiblePlacements, untried } from './deduce.ts';
import { raid } from './race.ts';
import { cellNamed, nameOf, type Cell } from './sea.ts';
import { SHIP_NAMES } from './ships.ts';
import type { PirateShip, View } from './types.ts';

type Raid = Rehearsal<PirateShip>;

const fire = (game: Raid, cell: Cell): unknown => game.play(nameOf(game.state.config.size, cell));

const goodShots = (survey: Survey): Cell[] =>
  untried(survey.sea).filter((cell) => !isPoor(gradeOf(survey, cell)));

/**
 * By level: the sea's size, the ships' lengths, how many hits the shot follows up, and the most
 * squares that may be right.
 */
const SHOT_LEVELS = [
  [6, [4, 3], 2, 2],
  [6, [4, 3], 1, 3],
  [7, [4, 3], 1, 2],
  [8, [5, 4, 3], 1, 1],
  [6, [4, 3], 0, 6],
  [7, [4, 3], 0, 4],
  [8, [5, 4, 3], 0, 3],
  [10, [5, 4, 3], 0, 2],
] as const;

function hitsAfloat(view: View): number {
  const sunk = view.ships.filter((ship) => isSunk(view, ship));
  return view.shots.filter(({ hit }) => hit).length - sum(sunk.map(({ length }) => length));
}

const shot: Drill<PirateShip> = {
  name: msg('The best next shot'),
  configFor(level) {
    const [size, lengths] = at(SHOT_LEVELS, level);
    return raid(size, lengths, size ** 2);
  },
  set(game, level, random) {
    const [size, , hits, mostRight] = at(SHOT_LEVELS, level);
    for (; !game.outcome; fire(game, random.pick(likelyShots(game.view())))) {
      const view = game.view();
      if (view.shots.length < size || hitsAfloat(view) !== hits || random.int(2) === 0) continue;
      const survey = fullSurveyOf(view);
      if (goodShots(survey).length > mostRight) continue;
      if (hits > 0 && !followUpAt(survey, survey.best)) continue;
      return { task: msg('Fire the best next shot.'), answer: nameOf(size, survey.best) };
    }
    return null;
  },
  mark(move, { view }) {
    const [survey, cell] = [fullSurveyOf(view), cellNamed(view.size, move)];
    const grade = gradeOf(survey, cell);
    const why =
      grade === 'good'
        ? msg('{square} was about as good as any shot.', { square: move })
        : explain(survey, cell, grade);
    return ok({ right: !isPoor(grade), why });
  },
  explain({ view }) {
    const survey = fullSurveyOf(view);
    return explain(survey, survey.best, 'best');
  },
};

/** By level: the sea's size, the last ship's length, and whether it has been hit. */
const LAST_LEVELS = [
  [5, 3, true],
  [6, 4, true],
  [5, 4, false],
  [6, 4, false],
  [7, 4, false],
  [8, 5, false],
  [8, 3, false],
  [10, 4, false],
] as const;

/** Sinks the Sloop, and then misses until the other ship has one place left. */
function cornerLastShip(game: Raid, isHit: boolean, random: Random): void {
  const [last = [], sloop = []] = at(game.state.sides, 1).fleet;
  for (const cell of isHit ? [...sloop, random.pick(last)] : sloop) fire(game, cell);
  for (;;) {
    const view = game.view();
    const struck = view.shots.map(({ cell }) => cell).filter((cell) => last.includes(cell));
    const elsewhere = possiblePlacements(view, at(view.ships, 0))
      .filter((place) => struck.every((cell) => place.includes(cell)))
      .flat()
      .filter((cell) => !last.includes(cell) && !sloop.includes(cell));
    if (elsewhere.length === 0) return;
    fire(game, random.pick(elsewhere));
  }
}

function tellPlace({ sea, places, shortest }: Survey): Message {
  const { placement } = at(places, 0);
  const [from, to] = [at(placement, 0), at(placement, placement.length - 1)];
  return msg('The {ship} has room only from {from} to {to}.', {
    ship: SHIP_NAMES[shortest.name],
    from: nameOf(sea.size, from),
    to: nameOf(sea.size, to),
  });
}

const last: Drill<PirateShip> = {
  name: msg('Find the last ship'),
  configFor(level) {
    const [size, length] = at(LAST_LEVELS, level);
    return raid(size, [length, 2], size ** 2);
  },
  set(game, level, random) {
    const [size, length, isHit] = at(LAST_LEVELS, level);
    cornerLastShip(game, isHit, random);
    // A gunner has searched the rest of the sea too, or the misses would ring the ship.
    const taken = at(game.state.sides, 1).fleet.flat();
    const water = untried(game.view()).filter((cell) => !taken.includes(cell));
    if (isHit) for (const cell of random.shuffle(water).slice(0, size)) fire(game, cell);
    const { places, shortest, best } = fullSurveyOf(game.view());
    if (places.length > 1) return null;
    const task = msg(
      'Only the {ship} is left, and it is {length, number} squares long. It fits in one place: fire there.',
      { ship: SHIP_NAMES[shortest.name], length },
    );
    return { task, answer: nameOf(size, best) };
  },
  mark(move, { view }) {
    const [survey, cell] = [fullSurveyOf(view), cellNamed(view.size, move)];
    return ok(
      at(survey.places, 0).placement.includes(cell)
        ? { right: true, why: msg('A ship had to be at {square}.', { square: move }) }
        : { right: false, why: whyHopeless(survey, cell) },
    );
  },
  explain: ({ view }) => tellPlace(fullSurveyOf(view)),
};

export const drills = { shot, last };
