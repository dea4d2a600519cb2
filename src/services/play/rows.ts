import type { Entry } from '../../engine/referee.ts';

export function entryOf({
  seat,
  move,
  feedback,
}: {
  seat: number;
  move: string;
  feedback: string;
}): Entry {
  return { seat, move, feedback: JSON.parse(feedback) };
}

export function nameOf(seat: { name: string | null }, userName: string | null | undefined): string {
  return seat.name ?? userName ?? 'Former player';
}
