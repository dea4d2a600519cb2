import type { Message } from '../../../engine/message.ts';
import { template, type Part } from '../../../web/page.ts';
import { tableOf, type Headings, type Sample } from './table.ts';

type Bar = Sample & Record<'x' | 'y' | 'width' | 'height' | 'middle' | 'valueY', number>;

const bars = template<{ caption: Message; bars: Bar[]; table: Part }>('history/charts/bars');

const MOST_BARS = 10;
const FEWEST_BARS = 5;
/** The plot inside a view box of 320 by 130. */
const [WIDTH, HEIGHT, BOTTOM] = [320, 88, 108];

/** A wide spread is gathered into ranges. */
function samplesOf(counts: Record<number, number>): Sample[] {
  const seen = Object.keys(counts).map(Number);
  const first = Math.min(...seen);
  const span = Math.max(FEWEST_BARS, Math.max(...seen) - first + 1);
  // The labels of ranges are wider, so fewer of them fit.
  const step = span <= MOST_BARS ? 1 : Math.ceil(span / 7);

  return Array.from({ length: Math.ceil(span / step) }, (_, index) => {
    const from = first + index * step;
    const within = seen.filter((number) => number >= from && number < from + step);
    return {
      label: step === 1 ? String(from) : `${from}–${from + step - 1}`,
      value: within.reduce((sum, number) => sum + (counts[number] ?? 0), 0),
    };
  });
}

/** Bars for counts by whole number, of which there is at least one. */
export function histogram(headings: Headings, counts: Record<number, number>): Part {
  const samples = samplesOf(counts);
  const tallest = Math.max(...samples.map(({ value }) => value));
  const slot = Math.floor(WIDTH / samples.length);
  const barOf = (sample: Sample, index: number): Bar => {
    const height = Math.max(1, Math.round((HEIGHT * sample.value) / tallest));
    const [left, y] = [index * slot, BOTTOM - height];
    return {
      ...sample,
      x: left + 3,
      y,
      width: slot - 6,
      height,
      middle: left + slot / 2,
      valueY: y - 5,
    };
  };
  return bars({
    caption: headings.caption,
    bars: samples.map(barOf),
    table: tableOf(headings, samples),
  });
}
