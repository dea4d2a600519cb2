import type { Hint } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { count } from '../../../engine/text.ts';
import { isPureLuck, untried } from '../deduce.ts';
import { nameOf, pointOf, type Cell } from '../sea.ts';
import type { Chart } from '../types.ts';
import { CERTAIN, chanceOn, leadsOf, surveyOf, touch, type Survey } from './survey.ts';
import { bearingOf, hasHotter, hitsAt, oddsAt, quarryOf } from './wording.ts';

const STRIDES: Record<number, string> = { 2: 'second', 3: 'third', 4: 'fourth', 5: 'fifth' };

function quarterOf(size: number, cell: Cell): string {
  const { column, row } = pointOf(size, cell);
  return `${row < size / 2 ? 'top' : 'bottom'} ${column < size / 2 ? 'left' : 'right'}`;
}

function searchNudge({ chart, afloat, shortest, best }: Survey): string {
  if (chart.shots.length === 0) {
    return 'A ship can lie across some squares in many more ways than others. Where is there most room on every side?';
  }
  const { name, length } = shortest;
  const which =
    afloat.length === 1 ? `Only the ${name} is left` : `No ship afloat is shorter than the ${name}`;
  return (
    `${which}. It is ${length} squares long, so firing at every ${STRIDES[length]} square will find it. ` +
    `Look for the widest gaps in the ${quarterOf(chart.size, best)} of the sea.`
  );
}

function chaseNudge(survey: Survey, leads: Cell[]): string {
  const { size, shots } = survey.chart;
  const hits = hitsAt(size, leads);
  if (leads.length > 1) {
    return `Your ${hits} line up, and ships are straight. Where along that line is there room for the rest of one?`;
  }
  const lead = at(leads, 0);
  const sure = chanceOn(survey, lead) > CERTAIN;
  const question = 'Count the open water on each side of it: which way leaves a ship most room?';
  const neighbours = shots.filter(({ cell, hit }) => hit && touch(size, cell, lead));

  const twin = neighbours.find(({ cell }) => chanceOn(survey, cell) > 1 / 2);
  if (twin) {
    return `Your ${hitsAt(size, [lead, twin.cell])} may be on two ships that touch. Which other way could the one at ${nameOf(size, lead)} lie?`;
  }
  const sunk = shots
    .slice(shots.findIndex(({ cell }) => cell === lead))
    .findLast((shot) => shot.sunk)?.sunk;
  if (sunk)
    return `Sinking the ${sunk} ${sure ? 'does' : 'may'} not explain your ${hits}. ${question}`;
  return `Your ${hits} ${sure ? 'is' : 'may be'} on a ship that is still afloat. ${question}`;
}

function reasonFor(survey: Survey): string {
  const { chart, best, heat, shortest } = survey;
  const square = nameOf(chart.size, best);
  const bearing = bearingOf(survey, best);
  if (at(heat, best) > CERTAIN) {
    return `${square} is certain to hit: there is no way for ${quarryOf(survey)} to lie that leaves it empty.`;
  }
  const odds = `the chance of a hit is ${survey.estimate ? 'about ' : ''}${oddsAt(survey, best)}`;
  if (bearing) return `${square} is ${bearing}, and ${odds}.`;
  return hasHotter(survey, best)
    ? `${square} is not quite the likeliest square (${odds}), but it does most to close the gaps where the ${shortest.name} could hide.`
    : `No square leaves more room for ${quarryOf(survey)} than ${square}, where ${odds}.`;
}

export function firingHint(chart: Chart): Hint {
  const survey = surveyOf(chart);
  const move = nameOf(chart.size, survey.best);
  if (isPureLuck(chart)) {
    const boats = count(survey.afloat.length, 'boat');
    return {
      nudge: `Classic is pure luck: with ${boats} in ${count(untried(chart).length, 'untried square')}, no shot is better than another. For a game of skill, play Fleet.`,
      move,
      why: `${move} is as good as any square: the chance of a hit is ${oddsAt(survey, survey.best)} everywhere.`,
    };
  }
  const leads = leadsOf(survey, survey.best);
  const nudge = leads.length > 0 ? chaseNudge(survey, leads) : searchNudge(survey);
  return { nudge, move, why: reasonFor(survey) };
}
