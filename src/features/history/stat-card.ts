import { withLanguage } from '../../core/puzzle-languages.ts';
import { msg, type Message } from '../../engine/message.ts';
import { template, type Part } from '../../web/page.ts';
import { presetName } from '../play/index.ts';
import { histogram } from './charts/histogram.ts';
import { lineChart } from './charts/line.ts';
import type { Sample } from './charts/table.ts';
import type { GameStats, PresetStats } from './stats.ts';

const card = template<{
  kind: string;
  name: Message;
  columns: Message[];
  rows: { preset: Message; cells: (Message | string)[] }[];
  charts: Part[];
  added: Part[];
}>('history/stat-card');

const COLUMNS = [
  msg('Preset'),
  msg('Played'),
  msg('Win rate'),
  msg('Best<unseen> score</unseen>'),
  msg('Avg'),
  msg('Wins in a row'),
  msg('Most in a row'),
];
const SCORE = { caption: msg('Score over time'), labels: msg('Date'), values: msg('Score') };
const SKILL = {
  caption: msg('Skill over time'),
  labels: msg('Date'),
  values: msg('Skill'),
};

function cellsOf(stats: PresetStats): (Message | string)[] {
  const { played, winRate, best, average, streak, longestStreak } = stats;
  const cell = (value: number | null): Message | string =>
    value === null ? '–' : msg('{value, number}', { value });
  const rate = winRate === null ? '–' : msg('{rate, number, percent}', { rate: winRate / 100 });
  return [cell(played), rate, ...[best, average, streak, longestStreak].map(cell)];
}

/** Languages are named only for someone who has played this game in several. */
function nameOf({ definition, presets }: GameStats, { preset, language }: PresetStats): Message {
  const name = presetName(definition, preset);
  return presets.some((other) => other.language !== language) ? withLanguage(name, language) : name;
}

function guessCharts(stats: GameStats): Part[] {
  return stats.presets
    .filter(({ guesses }) => Object.keys(guesses).length > 0)
    .toSorted((a, b) => b.played - a.played)
    .map((each) => {
      const caption = msg('Guesses to win {preset}', { preset: nameOf(stats, each) });
      return histogram({ caption, labels: msg('Guesses'), values: msg('Wins') }, each.guesses);
    });
}

/** `everyPreset` charts the guesses of each preset, and not only of the one played most. */
export function statCard(
  stats: GameStats,
  dateOf: (time: Date) => Message,
  everyPreset: boolean,
  added: Part[],
): Part {
  const { definition, presets, recent } = stats;
  const samples = (figure: 'score' | 'skill'): Sample[] =>
    recent.flatMap(({ startedAt, [figure]: value }) =>
      value === null ? [] : { label: dateOf(startedAt), value },
    );
  const [scores, skills] = [samples('score'), samples('skill')];
  return card({
    kind: definition.kind,
    name: definition.name,
    columns: COLUMNS,
    rows: presets.map((each) => ({
      preset: nameOf(stats, each),
      cells: cellsOf(each),
    })),
    charts: [
      ...(scores.length > 0 ? [lineChart(SCORE, scores)] : []),
      ...guessCharts(stats).slice(0, everyPreset ? undefined : 1),
      ...(skills.length > 0 ? [lineChart(SKILL, skills, 100)] : []),
    ],
    added,
  });
}
