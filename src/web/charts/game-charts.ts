import type { GameStats } from '../../services/history/stats.ts';
import { histogram, type Bar } from './histogram.ts';
import { lineChart, type LineChart } from './line.ts';

export interface GameCharts {
  score: LineChart | null;
  skill: LineChart | null;
  guesses: { presetName: string; bars: Bar[] }[];
}

/** `everyPreset` charts the guesses of each preset, and not only of the one played most. */
export function gameCharts(
  { game, presets, recent }: GameStats,
  dateOf: (time: Date) => string,
  everyPreset: boolean,
): GameCharts {
  const line = (figure: 'score' | 'skill', top?: number): LineChart | null => {
    const samples = recent.flatMap(({ startedAt, [figure]: value }) =>
      value === null ? [] : { label: dateOf(startedAt), value },
    );
    return samples.length > 0 ? lineChart(samples, top) : null;
  };
  const guesses = presets
    .toSorted((a, b) => b.played - a.played)
    .map((stats) => ({
      presetName: game.presetLabels[stats.preset]?.name ?? '',
      bars: histogram(stats.guesses),
    }))
    .filter(({ bars }) => bars.length > 0);
  return {
    score: line('score'),
    skill: line('skill', 100),
    guesses: everyPreset ? guesses : guesses.slice(0, 1),
  };
}
