import type { Grade } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { knownWrecks, untried } from '../deduce.ts';
import { allBerths, nameOf, overlap, type Cell } from '../sea.ts';
import { CERTAIN, type Survey } from './survey.ts';
import { bearingOf, hasHotter, oddsAt, percentOf, quarryOf } from './wording.ts';

function whyHopeless(survey: Survey, cell: Cell): string {
  const { chart, afloat, shortest } = survey;
  const misses = chart.shots.filter(({ hit }) => !hit).map((shot) => shot.cell);
  const closed = [...misses, ...knownWrecks(chart).flatMap((wreck) => wreck ?? [])];
  const fits = allBerths(chart.size, shortest.length).some(
    (berth) => berth.includes(cell) && !overlap(berth, closed),
  );
  const reason = fits
    ? `your hits had already shown that ${quarryOf(survey)} lay elsewhere`
    : `the gap was too small for ${afloat.length > 1 ? 'even ' : ''}the ${shortest.name}, which is ${shortest.length} squares long`;
  return `${nameOf(chart.size, cell)} could not hit: ${reason}.`;
}

function whyBest(survey: Survey, cell: Cell): string {
  const square = nameOf(survey.chart.size, cell);
  if (at(survey.heat, cell) > CERTAIN)
    return `${square} was certain to hit: there was no way for ${quarryOf(survey)} to lie that left it empty.`;
  const odds = `the chance of a hit was ${oddsAt(survey, cell)}`;
  const bearing = bearingOf(survey, cell);
  if (bearing) return `${square} was the right follow-up, ${bearing}: ${odds}.`;
  return hasHotter(survey, cell)
    ? `${square} was a fine place to search: ${odds}, and it closed gaps where the ${survey.shortest.name} could hide.`
    : `No square left more room for ${quarryOf(survey)} than ${square}: ${odds}.`;
}

function whyWorse(survey: Survey, cell: Cell): string {
  const { chart, heat, best, shortest } = survey;
  const [square, better] = [nameOf(chart.size, cell), nameOf(chart.size, best)];
  const [own, bearing] = [bearingOf(survey, cell), bearingOf(survey, best)];
  const odds = `${oddsAt(survey, cell)} against ${oddsAt(survey, best)}`;

  if (percentOf(at(heat, cell)) >= percentOf(at(heat, best))) {
    const edge = bearing
      ? `was ${bearing}`
      : `did more to close the gaps where the ${shortest.name} could hide`;
    const likelier =
      oddsAt(survey, cell) === oddsAt(survey, best)
        ? `as likely to hit as ${better}`
        : `likelier to hit than ${better} (${odds})`;
    return `${square} was ${likelier}, but ${better} ${edge}.`;
  }
  if (bearing && !own) {
    return `You had a damaged ship to chase: ${square} was less likely to hit (${odds}) than ${better}, ${bearing}.`;
  }
  if (bearing && bearing !== own) {
    return `${square} followed up a hit, but was less likely to land (${odds}) than ${better}, ${bearing}.`;
  }
  return bearing
    ? `${square} was ${bearing}, but a ship had less room that way than towards ${better} (${odds}).`
    : `There was less room for ${quarryOf(survey)} at ${square} than at ${better}, so a hit was less likely (${odds}).`;
}

/** One sentence on a shot, from what was known before it. */
export function explain(survey: Survey, cell: Cell, grade: Grade): string {
  if (grade === 'luck') {
    const odds = `${survey.afloat.length} in ${untried(survey.chart).length}`;
    return `This was pure luck: every untried square had the same chance of a hit, ${odds}.`;
  }
  if (grade === 'blunder') return whyHopeless(survey, cell);
  return grade === 'best' ? whyBest(survey, cell) : whyWorse(survey, cell);
}
