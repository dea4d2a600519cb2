import { count } from '../engine/text.ts';
import { formatDay } from '../services/calendar.ts';
import type { GamePage } from '../services/play/page.ts';

/** A finished daily as a few lines to paste into a chat. They spoil nothing. */
export function dailyShare(
  { game, daily, score }: GamePage,
  streak: number,
  link: string,
): string | null {
  if (!daily?.picture) return null;
  const result = [count(score, 'point'), ...(streak > 1 ? [`${streak}-day streak`] : [])].join(
    ' · ',
  );
  return [`Parlour ${game.name}, ${formatDay(daily.day)}`, result, daily.picture, link].join('\n');
}
