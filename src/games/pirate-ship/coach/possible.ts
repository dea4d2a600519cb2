import { msg, type Message } from '../../../engine/message.ts';
import { isPureLuck, untried } from '../deduce.ts';
import { nameOf } from '../sea.ts';
import { SHIP_NAMES } from '../ships.ts';
import type { Shot } from '../types.ts';
import type { Survey } from './survey.ts';

function tellLastShip({ shortest, places }: Survey, after: number): Message {
  const ship = SHIP_NAMES[shortest.name];
  const before = places.length;
  if (after === 0) {
    return msg(
      'The {ship} could lie in {before, plural, one {# place} other {# places}}, and this shot sank it.',
      { ship, before },
    );
  }
  return after === before
    ? msg(
        'The {ship} could lie in {before, plural, one {# place} other {# places}}, and this shot ruled none out.',
        { ship, before },
      )
    : msg(
        'The {ship} could lie in {before, plural, one {# place} other {# places}}, and {after, number} after this shot.',
        { ship, before, after },
      );
}

function tellSeveralShips({ sea, afloat, places }: Survey, shot: Shot, after: number): Message {
  const ships = afloat.length;
  const before = places.length;
  // Until it is known which ship was hit, each keeps its places, and a count would show no progress.
  if (shot.hit && !shot.sunk) {
    return msg(
      'The {ships, number} ships afloat had {before, plural, one {# possible place} other {# possible places}} between them, and this hit tied one of the ships to {square}.',
      { ships, before, square: nameOf(sea.size, shot.cell) },
    );
  }
  return after === before
    ? msg(
        'The {ships, number} ships afloat had {before, plural, one {# possible place} other {# possible places}} between them, and this shot ruled none out.',
        { ships, before },
      )
    : msg(
        'The {ships, number} ships afloat had {before, plural, one {# possible place} other {# possible places}} between them, and {after, number} after this shot.',
        { ships, before, after },
      );
}

/** In how many places the ships afloat could lie, before a shot and after it. */
export function tellPossible(survey: Survey, shot: Shot, placesAfter: number): Message {
  const { sea, afloat } = survey;
  if (isPureLuck(sea)) {
    return msg(
      '{boats, plural, one {# boat} other {# boats}} lay hidden in {squares, plural, one {# untried square} other {# untried squares}}.',
      { boats: afloat.length, squares: untried(sea).length },
    );
  }
  return afloat.length === 1
    ? tellLastShip(survey, placesAfter)
    : tellSeveralShips(survey, shot, placesAfter);
}
