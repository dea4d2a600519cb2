import type { Sample } from './line.ts';

export type Bar = Sample & { x: number; width: number; height: number };

const MOST_BARS = 10;
const FEWEST_BARS = 5;
/** The plot inside a view box of 320 by 130. */
const [WIDTH, HEIGHT] = [320, 88];

/** Bars for counts by whole number. A wide spread is gathered into ranges. */
export function histogram(counts: Record<number, number>): Bar[] {
  const seen = Object.keys(counts).map(Number);
  if (seen.length === 0) return [];
  const first = Math.min(...seen);
  const span = Math.max(FEWEST_BARS, Math.max(...seen) - first + 1);
  // The labels of ranges are wider, so fewer of them fit.
  const step = span <= MOST_BARS ? 1 : Math.ceil(span / 7);

  const samples = Array.from({ length: Math.ceil(span / step) }, (_, index) => {
    const from = first + index * step;
    const within = seen.filter((number) => number >= from && number < from + step);
    return {
      label: step === 1 ? String(from) : `${from}–${from + step - 1}`,
      value: within.reduce((sum, number) => sum + (counts[number] ?? 0), 0),
    };
  });
  const tallest = Math.max(...samples.map(({ value }) => value));
  const slot = Math.floor(WIDTH / samples.length);
  return samples.map((sample, index) => ({
    ...sample,
    x: index * slot + 3,
    width: slot - 6,
    height: Math.max(1, Math.round((HEIGHT * sample.value) / tallest)),
  }));
}
