import { msg, sentences, type Message, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { latestShots, type Answer } from './latest-shots.ts';
import { nameOf } from './sea.ts';
import { SHIP_NAMES } from './ships.ts';
import type { Shot, View } from './types.ts';

function tellOwnShot({ size }: View, { cell, hit, sunk }: Shot): Message {
  const square = nameOf(size, cell);
  if (sunk)
    return msg('You fired at {square} and sank the {ship}!', { square, ship: SHIP_NAMES[sunk] });
  return hit
    ? msg('You fired at {square} and hit a ship!', { square })
    : msg('You fired at {square} and missed.', { square });
}

function tellAnswer({ size }: View, { cell, struck, sunk }: Answer, enemy: Name): Message {
  const square = nameOf(size, cell);
  if (!struck) return msg('{enemy} fired at {square} and missed.', { enemy, square });
  const ship = SHIP_NAMES[struck];
  return sunk
    ? msg('{enemy} fired at {square} and sank your {ship}!', { enemy, square, ship })
    : msg('{enemy} fired at {square} and hit your {ship}!', { enemy, square, ship });
}

function tellOpeningShot({ size }: View, { cell, struck, sunk }: Answer, enemy: Name): Message {
  const square = nameOf(size, cell);
  if (!struck)
    return msg('{enemy} won the coin toss, fired at {square} and missed.', { enemy, square });
  const ship = SHIP_NAMES[struck];
  return sunk
    ? msg('{enemy} won the coin toss, fired at {square} and sank your {ship}!', {
        enemy,
        square,
        ship,
      })
    : msg('{enemy} won the coin toss, fired at {square} and hit your {ship}!', {
        enemy,
        square,
        ship,
      });
}

function tellWhere({ size, ships, fleet }: View, index: number): Message | null {
  const placement = fleet[index];
  if (!placement) return null;
  const { name, length } = at(ships, index);
  const ship = SHIP_NAMES[name];
  const [from, to] = [nameOf(size, at(placement, 0)), nameOf(size, at(placement, length - 1))];
  return length === 1
    ? msg('Your {ship} lies at {square}.', { ship, square: from })
    : msg('Your {ship} lies at {from} to {to}.', { ship, from, to });
}

function tellToPlace({ ships, fleet }: View): Message {
  const { name, length } = at(ships, fleet.length);
  const ship = SHIP_NAMES[name];
  return length === 1
    ? msg('Choose a square for your {ship}, boat {boat, number} of {boats, number}.', {
        ship,
        boat: fleet.length + 1,
        boats: ships.length,
      })
    : msg(
        'Choose a square for your {ship}, {length, plural, one {# square} other {# squares}} long.',
        {
          ship,
          length,
        },
      );
}

function tellPlacing(view: View, enemy: Name): Message {
  const { ships, fleet, held } = view;
  if (held === null)
    return msg('Your fleet is ready. Waiting for {enemy} to place theirs.', { enemy });
  const inHand = tellWhere(view, held);
  if (inHand) {
    return sentences(
      inHand,
      fleet.length === ships.length
        ? msg('Choose a square to move it to, or another ship. Then press Ready.')
        : msg('Choose a square to move it to, or another ship.'),
    );
  }
  const last = tellWhere(view, fleet.length - 1);
  return last
    ? sentences(last, tellToPlace(view))
    : sentences(tellToPlace(view), msg('Or press Shuffle to place every ship.'));
}

function tellLatest(view: View, enemy: Name): Message {
  const { own, answer } = latestShots(view);
  if (own) return sentences(tellOwnShot(view, own), answer && tellAnswer(view, answer, enemy));
  if (answer) return tellOpeningShot(view, answer, enemy);
  return view.toss === 'won'
    ? msg('You won the coin toss.')
    : msg('{enemy} won the coin toss.', { enemy });
}

function tellVictory({ shots }: View): Message {
  return msg('You sank the whole fleet in {shots, plural, one {# shot} other {# shots}}.', {
    shots: shots.length,
  });
}

function tellNext(view: View, enemy: Name): Message {
  const { task, end } = view;
  if (!end)
    return task === 'fire' ? msg('Your shot.') : msg('Waiting for {enemy} to fire.', { enemy });
  return end.won ? tellVictory(view) : msg('Your whole fleet is sunk.');
}

function tellForfeit(won: boolean, enemy: Name, outOfTime: boolean): Message {
  if (outOfTime) {
    return won
      ? msg('{enemy} ran out of time, so you win.', { enemy })
      : msg('You ran out of time, so {enemy} wins.', { enemy });
  }
  return won
    ? msg('{enemy} resigned, so you win.', { enemy })
    : msg('You resigned, so {enemy} wins.', { enemy });
}

export function raidStatus(view: View, outOfTime: boolean): Message {
  const { shots, end, cannonballs: left = 0 } = view;
  if (end?.how === 'resigned')
    return outOfTime ? msg('You ran out of time.') : msg('You resigned.');
  const last = shots.at(-1);
  return sentences(
    last ? tellOwnShot(view, last) : msg('Fire at a square.'),
    end?.won
      ? tellVictory(view)
      : msg('{left, plural, =0 {No shots} one {# shot} other {# shots}} left.', { left }),
  );
}

/** In plain words: what just happened, and what to do next. `outOfTime` is about the loser. */
export function status(view: View, enemy: Name, outOfTime: boolean): Message {
  if (view.end?.how === 'resigned') return tellForfeit(view.end.won, enemy, outOfTime);
  if (!view.toss) return tellPlacing(view, enemy);
  return sentences(tellLatest(view, enemy), tellNext(view, enemy));
}
