export interface Sample {
  label: string;
  value: number;
}

export interface LineChart {
  points: (Sample & { x: number; y: number })[];
  ticks: { value: number; y: number }[];
}

/** The plot's edges inside a view box of 320 by 130. */
const [LEFT, RIGHT, TOP, BOTTOM] = [42, 312, 10, 108];

/** The smallest round number, with a whole half, that is at least the value. */
function roundUp(value: number): number {
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(value / 2.5)));
  return Math.max(2, Math.ceil(value / unit) * unit);
}

export function lineChart(
  samples: Sample[],
  top = roundUp(Math.max(...samples.map(({ value }) => value))),
): LineChart {
  const height = (value: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * value) / top);
  const along = (index: number): number =>
    samples.length === 1 ? 0.5 : index / (samples.length - 1);
  return {
    points: samples.map((sample, index) => ({
      ...sample,
      x: Math.round(LEFT + (RIGHT - LEFT) * along(index)),
      y: height(sample.value),
    })),
    ticks: [0, top / 2, top].map((value) => ({ value, y: height(value) })),
  };
}
