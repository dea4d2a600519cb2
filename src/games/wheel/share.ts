import { msg, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { BLANK, timesIn } from './letters.ts';
import type { View } from './state.ts';
import { cashAt } from './wedges.ts';

function tellWin({ seat, pattern, contestants }: View): Message {
  const { money, prizes } = at(contestants, seat);
  const hidden = timesIn(pattern, BLANK);
  const win =
    hidden > 0
      ? msg(
          '🏆 ${money, number}, with {hidden, plural, one {# letter} other {# letters}} still hidden',
          { money, hidden },
        )
      : msg('🏆 ${money, number}', { money });
  const icons = prizes.map((wedge) => cashAt(wedge).prize?.icon).join('');
  return icons ? msg('{win} {icons}', { win, icons }) : win;
}

/** A square for each letter that the player called, then how it ended. No letter is named. */
export function share(view: View): (string | Message)[] {
  const { seat, calls, pattern, end } = view;
  const squares = calls
    .filter((call) => call.seat === seat)
    .map(({ letter }) => (pattern.includes(letter) ? '🟩' : '⬜'));
  return [`🎡${squares.join('')}`, end?.winner === seat ? tellWin(view) : msg('Not solved')];
}
