import type { ShipId } from './ships.ts';
import type { Shot, View } from './types.ts';

/** A shot of the enemy's. Its target knows which ship it struck. */
export interface Answer extends Shot {
  struck: ShipId | null;
}

function firedLast({ shots, incoming, toss }: View): boolean {
  return shots.length === incoming.length ? toss === 'lost' : shots.length > incoming.length;
}

function answerOf(view: View): Answer | null {
  const shot = view.incoming.at(-1);
  if (!shot || firedLast(view)) return null;
  const ship = view.ships[view.fleet.findIndex((placement) => placement.includes(shot.cell))];
  return { ...shot, struck: ship?.name ?? null };
}

/** The viewer's latest shot, and the enemy's answer if it has come. */
export function latestShots(view: View): { own: Shot | null; answer: Answer | null } {
  return { own: view.shots.at(-1) ?? null, answer: answerOf(view) };
}
