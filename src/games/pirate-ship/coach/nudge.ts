import { msg, sentences, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import { nameOf, namesOf, pointOf, type Cell } from '../sea.ts';
import { SHIP_NAMES } from '../ships.ts';
import { chanceOn, leadsOf, touch, type Survey } from './survey.ts';

function tellQuarter(size: number, cell: Cell): Message {
  const { column, row } = pointOf(size, cell);
  const left = column < size / 2;
  if (row < size / 2) {
    return left
      ? msg('Look for the widest gaps in the top left of the sea.')
      : msg('Look for the widest gaps in the top right of the sea.');
  }
  return left
    ? msg('Look for the widest gaps in the bottom left of the sea.')
    : msg('Look for the widest gaps in the bottom right of the sea.');
}

function searchNudge({ sea, afloat, shortest, best }: Survey): Message {
  if (sea.shots.length === 0) {
    return msg(
      'A ship can lie across some squares in many more ways than others. Where is there most room on every side?',
    );
  }
  const ship = SHIP_NAMES[shortest.name];
  return sentences(
    afloat.length === 1
      ? msg('Only the {ship} is left.', { ship })
      : msg('No ship afloat is shorter than the {ship}.', { ship }),
    msg(
      'It is {length, number} squares long, so firing at every {length, plural, =2 {second} =3 {third} =4 {fourth} other {fifth}} square of every row and column will find it.',
      { length: shortest.length },
    ),
    tellQuarter(sea.size, best),
  );
}

function tellLoneHit(survey: Survey, lead: Cell): Message {
  const { size, shots } = survey.sea;
  const square = nameOf(size, lead);
  const sure = !survey.wrecks.some(({ placement }) => placement.includes(lead));
  const sunk = shots
    .slice(shots.findIndex(({ cell }) => cell === lead))
    .findLast((shot) => shot.sunk)?.sunk;
  if (sunk) {
    const ship = SHIP_NAMES[sunk];
    return sure
      ? msg('Sinking the {ship} does not explain your hit at {square}.', { ship, square })
      : msg('Sinking the {ship} may not explain your hit at {square}.', { ship, square });
  }
  return sure
    ? msg('Your hit at {square} is on a ship that is still afloat.', { square })
    : msg('Your hit at {square} may be on a ship that is still afloat.', { square });
}

function chaseNudge(survey: Survey, leads: Cell[]): Message {
  const { size, shots } = survey.sea;
  if (leads.length > 1) {
    return msg(
      'Your hits at {hits} line up, and ships are straight. Where along that line is there room for the rest of one?',
      { hits: namesOf(size, leads) },
    );
  }
  const lead = at(leads, 0);
  const neighbours = shots.filter(({ cell, hit }) => hit && touch(size, cell, lead));
  const twin = neighbours.find(({ cell }) => chanceOn(survey, cell) > 1 / 2);
  if (twin) {
    return msg(
      'Your hits at {hits} may be on two ships that touch. Which other way could the one at {square} lie?',
      { hits: namesOf(size, [lead, twin.cell]), square: nameOf(size, lead) },
    );
  }
  return sentences(
    tellLoneHit(survey, lead),
    msg('Count the open water on each side of it: which way leaves a ship most room?'),
  );
}

/** Points towards the coach's shot without naming it. */
export function firingNudge(survey: Survey): Message {
  const leads = leadsOf(survey, survey.best);
  return leads.length > 0 ? chaseNudge(survey, leads) : searchNudge(survey);
}
