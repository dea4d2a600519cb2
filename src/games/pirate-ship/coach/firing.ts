import type { Hint } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { isPureLuck, untried } from '../deduce.ts';
import { nameOf } from '../sea.ts';
import { SHIP_NAMES } from '../ships.ts';
import type { KnownSea } from '../types.ts';
import { chanceAt, followUpAt, hasHotter } from './facts.ts';
import { firingNudge } from './nudge.ts';
import { isCertain, surveyOf, type Survey } from './survey.ts';

/** With several ships afloat the chances are estimates, and with one they are exact. */
function reasonFor(survey: Survey): Message {
  const { sea, afloat, best, shortest } = survey;
  const square = nameOf(sea.size, best);
  const ship = SHIP_NAMES[shortest.name];
  const several = afloat.length > 1;
  if (isCertain(survey, best)) {
    return several
      ? msg(
          '{square} is certain to hit: there is no way for the ships afloat to lie that leaves it empty.',
          { square },
        )
      : msg(
          '{square} is certain to hit: there is no way for the {ship} to lie that leaves it empty.',
          { square, ship },
        );
  }
  const chance = chanceAt(survey, best);
  const followUp = followUpAt(survey, best);
  if (followUp) {
    const { way, hits } = followUp;
    return several
      ? msg(
          '{square} is {way, select, beside {next to your hit} inLine {in line with your hit} other {in line with your hits}} at {hits}, and the chance of a hit is about {chance, number, percent}.',
          { square, way, hits, chance },
        )
      : msg(
          '{square} is {way, select, beside {next to your hit} inLine {in line with your hit} other {in line with your hits}} at {hits}, and the chance of a hit is {chance, number, percent}.',
          { square, way, hits, chance },
        );
  }
  if (hasHotter(survey, best)) {
    return several
      ? msg(
          '{square} is not the likeliest square (the chance of a hit is about {chance, number, percent}), but it helps to close the gaps where the {ship} could hide.',
          { square, chance, ship },
        )
      : msg(
          '{square} is not the likeliest square (the chance of a hit is {chance, number, percent}), but it helps to close the gaps where the {ship} could hide.',
          { square, chance, ship },
        );
  }
  return several
    ? msg(
        '{square} is among the squares with most room for the ships afloat: the chance of a hit is about {chance, number, percent}.',
        { square, chance },
      )
    : msg(
        '{square} is among the squares with most room for the {ship}: the chance of a hit is {chance, number, percent}.',
        { ship, square, chance },
      );
}

export function firingHint(sea: KnownSea): Hint {
  const survey = surveyOf(sea);
  const move = nameOf(sea.size, survey.best);
  if (!isPureLuck(sea)) return { nudge: firingNudge(survey), move, why: reasonFor(survey) };
  return {
    nudge: msg(
      'Classic is pure luck: with {boats, plural, one {# boat} other {# boats}} in {squares, plural, one {# untried square} other {# untried squares}}, no shot is better than another. For a game of skill, play Fleet.',
      { boats: survey.afloat.length, squares: untried(sea).length },
    ),
    move,
    why: msg(
      '{move} is as good as any square: the chance of a hit is {chance, number, percent} everywhere.',
      { move, chance: chanceAt(survey, survey.best) },
    ),
  };
}
