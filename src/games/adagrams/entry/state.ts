// Adagrams on a person's own word: one hand holds it, and the player has three tries to find it.
import * as z from 'zod';
import type { Move } from '../notation.ts';
import type { Hand } from '../tiles.ts';

export const TRIES = 3;

/** As many as a phone's tray has room for. */
export const MOST_TILES = 12;

export const configSchema = z.object({ entry: z.object({ text: z.string(), clue: z.string() }) });

export const stateSchema = z.object({
  config: configSchema,
  hand: z.string(),
  wrong: z.array(z.string()),
  result: z.enum(['found', 'missed', 'given up']).nullable(),
});

export type Config = z.infer<typeof configSchema>;
export type State = z.infer<typeof stateSchema>;

export interface View {
  clue: string;
  hand: Hand;
  /** A blank for each letter, with any apostrophe or hyphen in its place: "___’_". */
  shape: string;
  /** The first half of the letters, rounded down. It is for hints, and no board draws it. */
  opening: string;
  wrong: string[];
  /** `answer` is as it was written. */
  end: { result: NonNullable<State['result']>; answer: string } | null;
}

export interface FindTheWord {
  config: Config;
  state: State;
  move: Move;
  feedback: { score: number };
  view: View;
}
