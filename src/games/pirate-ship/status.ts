import { msg, sentences, type Message, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { latestShots, type Answer } from './latest-shots.ts';
import { nameOf, type Placement } from './sea.ts';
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

function tellLastPlaced({ size, ships, fleet }: View, last: Placement): Message {
  const ship = SHIP_NAMES[at(ships, fleet.length - 1).name];
  const [from, to] = [nameOf(size, at(last, 0)), nameOf(size, at(last, last.length - 1))];
  return last.length === 1
    ? msg('Your {ship} lies at {square}.', { ship, square: from })
    : msg('Your {ship} lies at {from} to {to}.', { ship, from, to });
}

function tellPlacing(view: View, enemy: Name): Message {
  const { ships, fleet, task } = view;
  if (task === 'wait')
    return msg('Your fleet is ready. Waiting for {enemy} to place theirs.', { enemy });
  const { name, length } = at(ships, fleet.length);
  const ship = SHIP_NAMES[name];
  const todo =
    length === 1
      ? msg('Choose a square for your {ship}, boat {boat, number} of {boats, number}.', {
          ship,
          boat: fleet.length + 1,
          boats: ships.length,
        })
      : msg(
          'Place your {ship}, {length, plural, one {# square} other {# squares}} long, by its left or top end.',
          { ship, length },
        );
  const last = fleet.at(-1);
  return last
    ? sentences(tellLastPlaced(view, last), todo)
    : sentences(todo, msg('Or place the whole fleet at random.'));
}

function tellLatest(view: View, enemy: Name): Message {
  const { own, answer } = latestShots(view);
  if (own) return sentences(tellOwnShot(view, own), answer && tellAnswer(view, answer, enemy));
  if (answer) return tellOpeningShot(view, answer, enemy);
  return view.toss === 'won'
    ? msg('You won the coin toss.')
    : msg('{enemy} won the coin toss.', { enemy });
}

function tellNext({ task, end, shots }: View, enemy: Name): Message {
  if (!end)
    return task === 'fire' ? msg('Your shot.') : msg('Waiting for {enemy} to fire.', { enemy });
  return end.won
    ? msg('You sank the whole fleet in {shots, plural, one {# shot} other {# shots}}.', {
        shots: shots.length,
      })
    : msg('Your whole fleet is sunk.');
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

/** In plain words: what just happened, and what to do next. `outOfTime` is about the loser. */
export function status(view: View, enemy: Name, outOfTime: boolean): Message {
  if (view.end?.how === 'resigned') return tellForfeit(view.end.won, enemy, outOfTime);
  if (!view.toss) return tellPlacing(view, enemy);
  return sentences(tellLatest(view, enemy), tellNext(view, enemy));
}
