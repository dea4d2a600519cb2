import type { Grade } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { knownWrecks, untried } from '../deduce.ts';
import { allPlacements, nameOf, overlap, type Cell } from '../sea.ts';
import { SHIP_NAMES } from '../ships.ts';
import { chanceAt, followUpAt, hasHotter, isSameFollowUp } from './facts.ts';
import { isCertain, type Survey } from './survey.ts';

export function whyHopeless({ sea, afloat, shortest }: Survey, cell: Cell): Message {
  const { length } = shortest;
  const misses = sea.shots.filter(({ hit }) => !hit).map((shot) => shot.cell);
  const closed = [...misses, ...knownWrecks(sea).flatMap((wreck) => wreck ?? [])];
  const fits = allPlacements(sea.size, length).some(
    (placement) => placement.includes(cell) && !overlap(placement, closed),
  );
  const square = nameOf(sea.size, cell);
  const ship = SHIP_NAMES[shortest.name];
  if (fits) {
    return afloat.length === 1
      ? msg('{square} could not hit: your shots had already shown that the {ship} lay elsewhere.', {
          square,
          ship,
        })
      : msg(
          '{square} could not hit: your shots had already shown that the ships afloat lay elsewhere.',
          { square },
        );
  }
  return afloat.length === 1
    ? msg(
        '{square} could not hit: the gap was too small for the {ship}, which is {length, plural, one {# square} other {# squares}} long.',
        { square, ship, length },
      )
    : msg(
        '{square} could not hit: the gap was too small for even the {ship}, which is {length, plural, one {# square} other {# squares}} long.',
        { square, ship, length },
      );
}

function whyBest(survey: Survey, cell: Cell): Message {
  const { sea, afloat, shortest } = survey;
  const square = nameOf(sea.size, cell);
  const ship = SHIP_NAMES[shortest.name];
  if (isCertain(survey, cell)) {
    return afloat.length === 1
      ? msg(
          '{square} was certain to hit: there was no way for the {ship} to lie that left it empty.',
          { square, ship },
        )
      : msg(
          '{square} was certain to hit: there was no way for the ships afloat to lie that left it empty.',
          { square },
        );
  }
  const chance = chanceAt(survey, cell);
  const followUp = followUpAt(survey, cell);
  if (followUp) {
    const { way, hits } = followUp;
    return msg(
      '{square} was the right follow-up, {way, select, beside {next to your hit} inLine {in line with your hit} other {in line with your hits}} at {hits}: the chance of a hit was {chance, number, percent}.',
      { square, way, hits, chance },
    );
  }
  if (hasHotter(survey, cell)) {
    return msg(
      '{square} was a fine place to search: the chance of a hit was {chance, number, percent}, and it closed gaps where the {ship} could hide.',
      { square, chance, ship },
    );
  }
  return afloat.length === 1
    ? msg(
        '{square} was among the squares with most room for the {ship}: the chance of a hit was {chance, number, percent}.',
        { ship, square, chance },
      )
    : msg(
        '{square} was among the squares with most room for the ships afloat: the chance of a hit was about {chance, number, percent}.',
        { square, chance },
      );
}

/** For a shot that was at least as likely to hit as the coach's. */
function whyLessUseful(survey: Survey, cell: Cell): Message {
  const { sea, best, shortest } = survey;
  const [square, better] = [nameOf(sea.size, cell), nameOf(sea.size, best)];
  const [chance, rival] = [chanceAt(survey, cell), chanceAt(survey, best)];
  const followUp = followUpAt(survey, best);
  if (followUp) {
    const { way, hits } = followUp;
    return chance === rival
      ? msg(
          '{square} was as likely to hit as {better}, but {better} was {way, select, beside {next to your hit} inLine {in line with your hit} other {in line with your hits}} at {hits}.',
          { square, better, way, hits },
        )
      : msg(
          '{square} was likelier to hit than {better} ({chance, number, percent} against {rival, number, percent}), but {better} was {way, select, beside {next to your hit} inLine {in line with your hit} other {in line with your hits}} at {hits}.',
          { square, better, chance, rival, way, hits },
        );
  }
  const ship = SHIP_NAMES[shortest.name];
  return chance === rival
    ? msg(
        '{square} was as likely to hit as {better}, but {better} did more to close the gaps where the {ship} could hide.',
        { square, better, ship },
      )
    : msg(
        '{square} was likelier to hit than {better} ({chance, number, percent} against {rival, number, percent}), but {better} did more to close the gaps where the {ship} could hide.',
        { square, better, chance, rival, ship },
      );
}

function whyLessLikely(survey: Survey, cell: Cell): Message {
  const { sea, afloat, best, shortest } = survey;
  const [square, better] = [nameOf(sea.size, cell), nameOf(sea.size, best)];
  const [chance, rival] = [chanceAt(survey, cell), chanceAt(survey, best)];
  const followUp = followUpAt(survey, best);
  if (!followUp) {
    return afloat.length === 1
      ? msg(
          'There was less room for the {ship} at {square} than at {better}, so a hit was less likely ({chance, number, percent} against {rival, number, percent}).',
          { ship: SHIP_NAMES[shortest.name], square, better, chance, rival },
        )
      : msg(
          'There was less room for the ships afloat at {square} than at {better}, so a hit was less likely ({chance, number, percent} against {rival, number, percent}).',
          { square, better, chance, rival },
        );
  }
  const { way, hits } = followUp;
  const own = followUpAt(survey, cell);
  if (!own) {
    return msg(
      'You had a damaged ship to chase: {square} was less likely to hit ({chance, number, percent} against {rival, number, percent}) than {better}, {way, select, beside {next to your hit} inLine {in line with your hit} other {in line with your hits}} at {hits}.',
      { square, chance, rival, better, way, hits },
    );
  }
  return isSameFollowUp(own, followUp)
    ? msg(
        '{square} was {way, select, beside {next to your hit} inLine {in line with your hit} other {in line with your hits}} at {hits}, but a ship had less room that way than towards {better} ({chance, number, percent} against {rival, number, percent}).',
        { square, way, hits, better, chance, rival },
      )
    : msg(
        '{square} followed up a hit, but was less likely to land ({chance, number, percent} against {rival, number, percent}) than {better}, {way, select, beside {next to your hit} inLine {in line with your hit} other {in line with your hits}} at {hits}.',
        { square, chance, rival, better, way, hits },
      );
}

/** One sentence on a shot, from what was known before it. */
export function explain(survey: Survey, cell: Cell, grade: Grade): Message {
  if (grade === 'luck') {
    return msg(
      'This was pure luck: every untried square had the same chance of a hit, {boats, number} in {squares, number}.',
      { boats: survey.afloat.length, squares: untried(survey.sea).length },
    );
  }
  if (grade === 'blunder') return whyHopeless(survey, cell);
  if (grade === 'best') return whyBest(survey, cell);
  return chanceAt(survey, cell) < chanceAt(survey, survey.best)
    ? whyLessLikely(survey, cell)
    : whyLessUseful(survey, cell);
}
