import { at } from '../../engine/result.ts';
import { count } from '../../engine/text.ts';
import { nameOf } from './sea.ts';
import type { Ship, Shot, View } from './types.ts';

export interface Names {
  own: string;
  enemy: string;
}

function ownShipAt({ ships, fleet }: View, { cell }: Shot): Ship | undefined {
  return ships[fleet.findIndex((berth) => berth.includes(cell))];
}

function tellOwn({ size }: View, { cell, hit, sunk }: Shot): string {
  const result = sunk ? `sank the ${sunk}!` : hit ? 'hit a ship!' : 'missed.';
  return `You fired at ${nameOf(size, cell)} and ${result}`;
}

function tellEnemy(view: View, shot: Shot, subject: string): string {
  const ship = ownShipAt(view, shot);
  const result = ship ? `${shot.sunk ? 'sank' : 'hit'} your ${ship.name}!` : 'missed.';
  return `${subject} fired at ${nameOf(view.size, shot.cell)} and ${result}`;
}

function firedLast({ shots, incoming, toss }: View): boolean {
  return shots.length === incoming.length ? toss === 'lost' : shots.length > incoming.length;
}

/** The viewer's latest shot, and the enemy's answer if it has come. */
function latestShots(view: View): { own?: Shot; answer?: Shot } {
  return { own: view.shots.at(-1), answer: firedLast(view) ? undefined : view.incoming.at(-1) };
}

function tellPlacing({ size, ships, fleet, task }: View, enemy: string): string {
  if (task === 'wait') return `Your fleet is ready. Waiting for ${enemy} to place theirs.`;
  const next = at(ships, fleet.length);
  const todo =
    next.length === 1
      ? `Choose a square for your ${next.name}, boat ${fleet.length + 1} of ${ships.length}.`
      : `Place your ${next.name}, ${next.length} squares long, by its left or top end.`;
  const last = fleet.at(-1);
  if (!last) return `${todo} Or place the whole fleet at random.`;
  const ends = [...new Set([at(last, 0), at(last, last.length - 1)])];
  const where = ends.map((cell) => nameOf(size, cell)).join(' to ');
  return `Your ${at(ships, fleet.length - 1).name} lies at ${where}. ${todo}`;
}

function tellNext({ task, end, shots }: View, enemy: string): string {
  if (!end) return task === 'fire' ? 'Your shot.' : `Waiting for ${enemy} to fire.`;
  return end.won
    ? `You sank the whole fleet in ${count(shots.length, 'shot')}.`
    : 'Your whole fleet is sunk.';
}

/** In plain words: what just happened, and what to do next. */
export function status(view: View, { enemy }: Names): string {
  if (view.end?.how === 'resigned') {
    return view.end.won ? `${enemy} resigned, so you win.` : `You resigned, so ${enemy} wins.`;
  }
  if (!view.toss) return tellPlacing(view, enemy);
  const { own, answer } = latestShots(view);
  const next = tellNext(view, enemy);
  if (own && answer) return `${tellOwn(view, own)} ${tellEnemy(view, answer, enemy)} ${next}`;
  if (own) return `${tellOwn(view, own)} ${next}`;
  if (answer) return `${tellEnemy(view, answer, `${enemy} won the coin toss,`)} ${next}`;
  return `${view.toss === 'won' ? 'You' : enemy} won the coin toss. ${next}`;
}

function battleCries(view: View, name: string): string[] {
  const { own, answer } = latestShots(view);
  const struck = answer && ownShipAt(view, answer)?.name;
  if (own?.sunk) {
    return [
      `Blow me down, ${name}! The ${own.sunk} be gone to Davy Jones.`,
      `Down goes the ${own.sunk}, rum and all!`,
      `The ${own.sunk} sleeps with the fishes. Fine gunnery, ${name}.`,
    ];
  }
  if (answer?.sunk) {
    return [
      `Yo ho! Wave farewell to yer ${answer.sunk}, ${name}.`,
      `Yer ${answer.sunk} makes a fine home for the crabs.`,
    ];
  }
  if (own?.hit) {
    return [
      `Shiver me timbers, ${name}, that one struck oak!`,
      'Arr, splinters in the soup!',
      'A hit, by thunder! Load another.',
    ];
  }
  if (struck) {
    return [
      `Yer ${struck} be takin’ on water, ${name}!`,
      `Har! All hands to the ${struck}’s pumps!`,
    ];
  }
  return [
    `Nothin’ but brine, ${name}.`,
    'Ye’ve given a herring a nasty fright.',
    'Splash! That be good iron wasted.',
    `The sea be wide, ${name}. Swab out and try again.`,
    'Me parrot aims better, and he wears two patches.',
  ];
}

/** The pirate's remark. It adds colour only, and suits a human enemy as well as the computer. */
export function voice(view: View, { own: name }: Names): string {
  const { end, toss, fleet, shots, task } = view;
  if (end?.won) return `The seas be yours, ${name}, and all the gold upon ’em!`;
  if (end?.how === 'resigned') return `Strikin’ yer colours, ${name}? Live to sail another day.`;
  if (end) return `To the plank with ye, ${name}! Swim back for another go.`;
  if (!toss && task === 'wait') return `All shipshape, ${name}. Now we wait for the tide.`;
  if (!toss) {
    return fleet.length === 0
      ? `Ahoy, ${name}! Hide yer ships where no cannon will find ’em.`
      : `Handsomely does it, ${name}. I be lookin’ the other way.`;
  }
  if (shots.length === 0) {
    return toss === 'won'
      ? `The doubloon favours ye, ${name}. Fire away!`
      : `The doubloon falls against ye, ${name}. Heads down!`;
  }
  const cries = battleCries(view, name);
  return at(cries, shots.length % cries.length);
}
