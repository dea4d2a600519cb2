import type { Day } from '../../core/calendar.ts';
import { msg, type Message } from '../../engine/message.ts';
import { template, type Part } from '../../web/page.ts';
import { emblemOf, statusLabel } from '../play/index.ts';
import type { Daily } from './dailies.ts';

type Layout = 'tiles' | 'rows';

const buttons = template<{
  layout: Layout;
  day: Day | null;
  dailies: { kind: string; name: Message; emblem: Part; status: string; state: Message }[];
}>('dailies/buttons');

function stateOf({ tried }: Daily): Message {
  if (!tried) return msg('Start');
  if (tried.status === 'playing') return msg('Resume');
  return msg('{result} · {score, number}', {
    result: statusLabel(tried.status),
    score: tried.score,
  });
}

/** A button for each game's daily. Without `day`, it is that of the day on which it is pressed. */
export function dailyButtons(
  dailies: Daily[],
  { layout, day }: { layout: Layout; day?: Day },
): Part {
  return buttons({
    layout,
    day: day ?? null,
    dailies: dailies.map((daily) => ({
      kind: daily.definition.kind,
      name: daily.definition.name,
      emblem: emblemOf(daily.definition),
      status: daily.tried?.status ?? '',
      state: stateOf(daily),
    })),
  });
}
