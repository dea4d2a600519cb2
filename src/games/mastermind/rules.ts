import * as z from 'zod';
import { msg } from '../../engine/message.ts';
import { ok, refuse } from '../../engine/result.ts';
import type { Rules, SeatOutcome } from '../../engine/rules.ts';
import { clueFor, DIGITS, type Clue, type Code } from './clue.ts';
import { parseGuess } from './notation.ts';

const configSchema = z.object({
  digits: z.int().positive(),
  attempts: z.int().positive(),
  /** A person's own code, played in place of a drawn one. */
  secret: z.string().optional(),
});
const rowSchema = z.object({ guess: z.string(), numbers: z.int(), locations: z.int() });
const stateSchema = z.object({
  config: configSchema,
  secret: z.string(),
  rows: z.array(rowSchema),
  resigned: z.boolean(),
});

export type Config = z.infer<typeof configSchema>;
export type Row = z.infer<typeof rowSchema>;
type State = z.infer<typeof stateSchema>;

export interface View extends Omit<Config, 'secret'> {
  rows: Row[];
  end: { secret: Code; how: 'cracked' | 'ran out' | 'resigned' } | null;
}

export interface Mastermind {
  config: Config;
  state: State;
  move: Code;
  feedback: Clue;
  view: View;
}

function ending({ config, secret, rows, resigned }: State): View['end'] {
  if (resigned) return { secret, how: 'resigned' };
  if (rows.at(-1)?.guess === secret) return { secret, how: 'cracked' };
  return rows.length >= config.attempts ? { secret, how: 'ran out' } : null;
}

function win({ config, rows }: State): SeatOutcome {
  const guesses = rows.length;
  return { result: 'won', score: 10 * config.digits * Math.max(1, 11 - guesses), guesses };
}

export const rules: Rules<Mastermind> = {
  version: 1,
  presets: {
    medium: { digits: 4, attempts: 10 },
    easy: { digits: 3, attempts: 10 },
    hard: { digits: 5, attempts: 10 },
    zen: { digits: 5, attempts: 100 },
  },
  schemas: { config: configSchema, state: stateSchema },

  deal(config, { chance }) {
    const random = chance('secret');
    const drawn = Array.from({ length: config.digits }, () => random.pick(DIGITS)).join('');
    return { config, secret: config.secret ?? drawn, rows: [], resigned: false };
  },

  parse: parseGuess,
  format: (guess) => guess,
  toAct: (state) => (ending(state) ? [] : [0]),

  play(state, _seat, guess) {
    const { digits } = state.config;
    if (guess.length !== digits) {
      return refuse(
        msg(
          'That is {typed, plural, one {# digit} other {# digits}}. The code has {digits, number}.',
          { typed: guess.length, digits },
        ),
      );
    }
    const feedback = clueFor(state.secret, guess);
    return ok({ state: { ...state, rows: [...state.rows, { guess, ...feedback }] }, feedback });
  },

  resign: (state) => ({ ...state, resigned: true }),

  view(state) {
    const { digits, attempts } = state.config;
    return { digits, attempts, rows: state.rows, end: ending(state) };
  },

  outcome(state) {
    const end = ending(state);
    if (!end) return null;
    return [end.how === 'cracked' ? win(state) : { result: 'lost', score: 0 }];
  },
};
