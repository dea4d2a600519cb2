import type { GameDefinition } from '../../engine/definition.ts';
import { msg } from '../../engine/message.ts';
import { readNumber, type NumberOption } from '../../engine/options.ts';
import { ok } from '../../engine/result.ts';
import { drills } from './drills.ts';
import { SKIP } from './notation.ts';
import { ENTRY_SUMMARY } from './entry/present.ts';
import { presentRules } from './present-rules.ts';
import { race } from './race.ts';
import { firstRules, hasWinner, parFor } from './rules.ts';
import { MOST_PEOPLE, MOST_ROUNDS, type Config } from './state.ts';
import { coach, entries, present, rules, share, type Either } from './variants.ts';

const ROUNDS: NumberOption = {
  type: 'number',
  name: 'rounds',
  label: msg('Rounds'),
  hint: msg('From 1 to {most, number}. Leave it blank for five.', { most: MOST_ROUNDS }),
  min: 1,
  max: MOST_ROUNDS,
};

const SCORING = msg(
  'A word scores the points on its tiles, and 8 more if it has seven letters or more.',
);

export const adagrams: GameDefinition<Either> = {
  kind: 'adagrams',
  hasLanguage: true,
  name: msg('Adagrams'),
  movesAreWords: true,
  moveNames: new Map([[SKIP, msg('a skip')]]),
  tagline: msg('Ten tiles, one word. Make it count.'),
  summary: [
    msg('Each round deals ten tiles. Make one word, using each tile at most once.'),
    SCORING,
    msg('After each round, see the best words that the hand held.'),
  ],
  presetLabels: {
    classic: { name: msg('Classic'), blurb: msg('5 rounds, dictionary words') },
    freestyle: { name: msg('Freestyle'), blurb: msg('5 rounds, any string of tiles') },
    list: {
      name: msg('Find the word'),
      blurb: msg('One hand, which holds a word from a list'),
      summary: ENTRY_SUMMARY,
    },
    party: {
      name: msg('Party'),
      blurb: msg('Up to 3 hands, against a clock'),
      summary: [
        msg('Each hand has ten tiles. Make one word, using each tile at most once.'),
        SCORING,
        msg('After each hand, see the best words that it held.'),
      ],
    },
  },
  dailyPar: 100,
  parFor,
  hasWinner: (config) => 'entry' in config || hasWinner(config),
  winNeedsPoints: true,
  rules,
  pastRules: [firstRules],
  options: {
    fields: [ROUNDS],
    apply(preset: Config, values) {
      const rounds = readNumber(ROUNDS, values);
      if (!rounds.ok) return rounds;
      return ok({ config: { ...preset, rounds: rounds.value ?? preset.rounds } });
    },
  },
  players: (config) =>
    Array.from({ length: 'entry' in config ? 1 : config.people }, () => ({ role: 'person' })),
  table: { maxPeople: MOST_PEOPLE, seat: (config, people) => ({ ...config, people }) },
  entries,
  race,
  coach,
  drills,
  present,
  presentRules,
  share,
};
