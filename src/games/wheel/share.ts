import { at } from '../../engine/result.ts';
import { count } from '../../engine/text.ts';
import { BLANK, timesIn } from './letters.ts';
import type { View } from './state.ts';
import { cashAt, dollars } from './wedges.ts';

/** A square for each letter that the player called, then how it ended. No letter is named. */
export function share({ seat, calls, pattern, contestants, end }: View): string {
  const squares = calls
    .filter((call) => call.seat === seat)
    .map(({ letter }) => (pattern.includes(letter) ? '🟩' : '⬜'));
  const { money, prizes } = at(contestants, seat);
  const hidden = timesIn(pattern, BLANK);
  const early = hidden > 0 ? `, with ${count(hidden, 'letter')} still hidden` : '';
  const icons = prizes.map((wedge) => cashAt(wedge).prize?.icon).join('');
  const result = end?.winner === seat ? `🏆 ${dollars(money)}${early} ${icons}` : 'Not solved';
  return `🎡${squares.join('')}\n${result.trim()}`;
}
