import type { Review, Turn, Verdict } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { count, figure } from '../../../engine/text.ts';
import { isPureLuck, untried } from '../deduce.ts';
import { heatMap, prospectsOf } from '../heat.ts';
import { nameOf } from '../sea.ts';
import type { Chart, PirateShip, Shot, View } from '../types.ts';
import { detailOf } from './detail.ts';
import { explain } from './explain.ts';
import { gradeOf, skillOf } from './grade.ts';
import { tellLuck, tellSkill, type Gamble } from './summary.ts';
import { placesAfloat, surveyOf, type Survey } from './survey.ts';

function tellPossible(
  { chart, afloat, shortest, places }: Survey,
  shot: Shot,
  placesAfter: number,
): string {
  if (isPureLuck(chart)) {
    return `${count(afloat.length, 'boat')} lay hidden in ${count(untried(chart).length, 'untried square')}.`;
  }
  const before =
    afloat.length === 1
      ? `The ${shortest.name} could lie in ${count(places.length, 'place')}`
      : `The ${afloat.length} ships afloat had ${count(places.length, 'possible place')} between them`;
  if (placesAfter === 0) return `${before}, and this shot sank it.`;
  // Until it is known which ship was hit, each keeps its places, and a count would show no progress.
  if (shot.hit && !shot.sunk && afloat.length > 1) {
    return `${before}, and this hit tied one of the ships to ${nameOf(chart.size, shot.cell)}.`;
  }
  return placesAfter === places.length
    ? `${before}, and this shot ruled none out.`
    : `${before}, and ${figure(placesAfter)} after this shot.`;
}

function verdictOn(survey: Survey, shot: Shot, placesAfter: number): Verdict {
  const grade = gradeOf(survey, shot.cell);
  // Of shots that are equally good, the coach takes the player's.
  const preferred = grade === 'best' ? shot.cell : survey.best;
  const best = grade === 'luck' ? null : preferred;
  return {
    possible: tellPossible(survey, shot, placesAfter),
    best: best === null ? null : nameOf(survey.chart.size, best),
    grade,
    why: explain(survey, shot.cell, grade),
    estimate: survey.estimate,
    detail: detailOf(survey, shot, best),
  };
}

const upTo = (chart: Chart, shots: number): Chart => ({
  ...chart,
  shots: chart.shots.slice(0, shots),
});

function enemyGambles({ size, ships, incoming }: View): Gamble[] {
  return incoming.map(({ cell, hit }, turn) => ({
    chance: at(heatMap(upTo({ size, ships, shots: incoming }, turn)), cell),
    hit,
  }));
}

/** Placing is not graded: how well a ship is hidden depends on who is looking for it. */
export function review(turns: Turn<PirateShip>[], final: View): Review {
  const fired = turns.filter(({ before }) => before.task === 'fire');
  // One shot's aftermath is the next one's starting point, so each sea is counted once.
  let prospects = prospectsOf(fired[0]?.before ?? final);
  const shots = fired.map(({ before, after }) => {
    const survey = surveyOf(before, prospects);
    const shot = at(after.shots, before.shots.length);
    prospects = prospectsOf(after);
    const verdict = verdictOn(survey, shot, placesAfloat(after, prospects).length);
    return { ...shot, survey, verdict, chance: at(survey.heat, shot.cell) };
  });

  return {
    verdicts: turns.map((turn) => shots[fired.indexOf(turn)]?.verdict ?? null),
    skill: skillOf(shots),
    summary: {
      skill: tellSkill(
        final,
        shots.map(({ verdict }) => verdict.grade),
      ),
      luck: tellLuck(final, shots, enemyGambles(final)),
    },
  };
}
