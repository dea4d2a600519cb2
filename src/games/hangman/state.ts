import * as z from 'zod';
import { BLANK } from './lexicon.ts';

const entrySchema = z.object({ text: z.string(), clue: z.string() });

export const configSchema = z.object({
  adversary: z.enum(['evil', 'honest', 'diabolical']),
  length: z.int().positive(),
  lives: z.int().positive(),
  /** Whether the player sees the families during the game. */
  curtain: z.boolean(),
  /** Plays on every word of the list, in place of a seeded part. */
  wholeList: z.boolean().optional(),
  /** Plays on these in place of the list: one for `honest`, or several of one shape. A secret. */
  entries: z.array(entrySchema).min(1).optional(),
});

const guessSchema = z.object({ letter: z.string(), pattern: z.string() });

const sortingSchema = z.object({
  /** The largest families, in order. The one kept is always among them. */
  families: z.array(z.object({ pattern: z.string(), size: z.int() })),
  /** All the other families, and the words in them. */
  rest: z.object({ families: z.int(), size: z.int() }),
});

export const stateSchema = z.object({
  config: configSchema,
  /** Names the puzzle's part of the word list. */
  cut: z.int().nullable(),
  /** The part holds one word in this many. Version 1 of the rules did not record it. */
  oneWordIn: z.int().positive().optional(),
  /** A word that fits every answer so far. Only the honest adversary keeps to it. */
  word: z.string(),
  /** In a game on entries, the one whose letters `word` holds. */
  entry: entrySchema.optional(),
  turns: z.array(guessSchema),
  /** How the words fell into families, one entry a turn. */
  sortings: z.array(sortingSchema),
  resigned: z.boolean(),
});

export type Config = z.infer<typeof configSchema>;
export type Adversary = Config['adversary'];
/** A letter, and the whole pattern as it stood afterwards. */
export type Guess = z.infer<typeof guessSchema>;
export type Sorting = z.infer<typeof sortingSchema>;
export type State = z.infer<typeof stateSchema>;

export interface Ending {
  word: string;
  how: 'solved' | 'hanged' | 'resigned';
}

export function isHit({ letter, pattern }: Guess): boolean {
  return pattern.includes(letter);
}

export function missesIn(turns: readonly Guess[]): number {
  return turns.filter((turn) => !isHit(turn)).length;
}

export function guessedIn(turns: readonly Guess[]): string {
  return turns.map(({ letter }) => letter).join('');
}

export function patternNow({ config, turns }: State): string {
  return turns.at(-1)?.pattern ?? BLANK.repeat(config.length);
}

export function ending(state: State): Ending | null {
  const { config, word, turns, resigned } = state;
  if (resigned) return { word, how: 'resigned' };
  if (!patternNow(state).includes(BLANK)) return { word, how: 'solved' };
  return missesIn(turns) >= config.lives ? { word, how: 'hanged' } : null;
}
