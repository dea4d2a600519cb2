import type { Review, Turn, Verdict } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { isSunk } from '../deduce.ts';
import { heatMap } from '../heat.ts';
import { nameOf } from '../sea.ts';
import type { KnownSea, PirateShip, Shot, View } from '../types.ts';
import { detailOf } from './detail.ts';
import { explain } from './explain.ts';
import { gradeOf, meritOf, skillOf } from './grade.ts';
import { fleetVerdict } from './hiding.ts';
import { lessonOf } from './lesson.ts';
import { tellPossible } from './possible.ts';
import { tellLuck, tellSkill, type ShotOdds } from './summary.ts';
import { fullSurveyOf, type Survey } from './survey.ts';

/** Shots that give up this much of a hit all count alike, so that the first of them is the turning point. */
const GRAVE = 0.3;

function verdictOn(survey: Survey, shot: Shot, placesAfter: number): Verdict {
  const grade = gradeOf(survey, shot.cell);
  // Of shots that are equally good, the coach takes the player's.
  const preferred = grade === 'best' ? shot.cell : survey.best;
  const best = grade === 'luck' ? null : preferred;
  return {
    ...lessonOf(survey, shot.cell, grade),
    // In hits, so that leaving a damaged ship outweighs a poor search.
    cost: Math.min(GRAVE, (1 - meritOf(survey, shot.cell)) * at(survey.heat, survey.best)),
    possible: tellPossible(survey, shot, placesAfter),
    best: best === null ? null : nameOf(survey.sea.size, best),
    grade,
    why: explain(survey, shot.cell, grade),
    estimate: survey.estimate,
    detail: detailOf(survey, shot, best),
  };
}

const upTo = (sea: KnownSea, shots: number): KnownSea => ({
  ...sea,
  shots: sea.shots.slice(0, shots),
});

function placesLeft(sea: KnownSea): number {
  return sea.ships.every((ship) => isSunk(sea, ship)) ? 0 : fullSurveyOf(sea).places.length;
}

function enemyShotOdds({ size, ships, incoming }: View): ShotOdds[] {
  return incoming.map(({ cell, hit }, turn) => ({
    chance: at(heatMap(upTo({ size, ships, shots: incoming }, turn)), cell),
    hit,
  }));
}

/** Of the moves that arrange a fleet, the one that makes it final is graded. */
function verdictOnPlacing({ after }: Turn<PirateShip>): Verdict | null {
  return after.task === 'place' ? null : fleetVerdict(after);
}

export function review(turns: Turn<PirateShip>[], final: View): Review {
  const fired = turns.filter(({ before }) => before.task === 'fire');
  // One shot's aftermath is the next one's starting point, so each sea is surveyed once.
  const surveys = fired.map(({ before }) => fullSurveyOf(before));
  const shots = fired.map(({ before, after }, turn) => {
    const survey = at(surveys, turn);
    const shot = at(after.shots, before.shots.length);
    const placesAfter = surveys[turn + 1]?.places.length ?? placesLeft(after);
    const verdict = verdictOn(survey, shot, placesAfter);
    return { ...shot, survey, verdict, chance: at(survey.heat, shot.cell) };
  });

  return {
    verdicts: turns.map((turn) => shots[fired.indexOf(turn)]?.verdict ?? verdictOnPlacing(turn)),
    skill: skillOf(shots),
    summary: {
      skill: tellSkill(
        final,
        shots.map(({ verdict }) => verdict.grade),
      ),
      luck: tellLuck(final, shots, enemyShotOdds(final)),
    },
  };
}
