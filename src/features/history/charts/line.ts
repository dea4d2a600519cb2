import { isDeepStrictEqual } from 'node:util';
import { msg, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import { template, type Part } from '../../../web/page.ts';
import { tableOf, type Headings, type Sample } from './table.ts';

const line = template<{
  caption: Message;
  description: Message;
  ticks: { label: Message | number; y: number; textY: number }[];
  points: { x: number; y: number }[];
  polyline: string;
  /** Null if it is the same as the last. */
  firstLabel: Sample['label'] | null;
  lastLabel: Sample['label'];
  table: Part;
}>('history/charts/line');

/** The plot's edges inside a view box of 320 by 130. */
const [LEFT, RIGHT, TOP, BOTTOM] = [42, 312, 10, 108];

/** The smallest round number, with a whole half, that is at least the value. */
function roundUp(value: number): number {
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(value / 2.5)));
  return Math.max(2, Math.ceil(value / unit) * unit);
}

function tickLabel(value: number): Message | number {
  return value < 1000 ? value : msg('{thousands, number}k', { thousands: value / 1000 });
}

/** There is at least one sample. */
export function lineChart(
  headings: Headings,
  samples: Sample[],
  top = roundUp(Math.max(...samples.map(({ value }) => value))),
): Part {
  const height = (value: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * value) / top);
  const along = (index: number): number =>
    samples.length === 1 ? 0.5 : index / (samples.length - 1);
  const points = samples.map(({ value }, index) => ({
    x: Math.round(LEFT + (RIGHT - LEFT) * along(index)),
    y: height(value),
  }));
  const { caption } = headings;
  const [first, last] = [at(samples, 0), at(samples, samples.length - 1)];
  return line({
    caption,
    description: msg('{caption}: from {first} on {firstDay} to {last} on {lastDay}', {
      caption,
      first: first.value,
      firstDay: first.label,
      last: last.value,
      lastDay: last.label,
    }),
    ticks: [0, top / 2, top].map((value) => ({
      label: tickLabel(value),
      y: height(value),
      textY: height(value) + 4,
    })),
    points,
    polyline: points.map(({ x, y }) => `${x},${y}`).join(' '),
    firstLabel: isDeepStrictEqual(first.label, last.label) ? null : first.label,
    lastLabel: last.label,
    table: tableOf(headings, samples),
  });
}
