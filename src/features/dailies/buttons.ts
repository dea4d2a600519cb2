import { msg, type Message } from '../../engine/message.ts';
import { hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, type Part } from '../../web/page.ts';
import { emblemOf, statusLabel } from '../play/index.ts';
import type { Daily } from './dailies.ts';

type Layout = 'tiles' | 'rows';

const buttons = template<{
  layout: Layout;
  fields: HiddenField[];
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

/** A button for each game's daily. Unless `fields` has a `day`, it is that of the day on which it is pressed. */
export function dailyButtons(
  dailies: Daily[],
  { layout, fields }: { layout: Layout; fields: Record<string, string> },
): Part {
  return buttons({
    layout,
    fields: hiddenFields(fields),
    dailies: dailies.map((daily) => ({
      kind: daily.definition.kind,
      name: daily.definition.name,
      emblem: emblemOf(daily.definition),
      status: daily.tried?.status ?? '',
      state: stateOf(daily),
    })),
  });
}
