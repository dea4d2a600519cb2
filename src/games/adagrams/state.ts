import * as z from 'zod';
import type { SeatNumber } from '../../engine/rules.ts';
import type { Hand } from './tiles.ts';

export const MOST_ROUNDS = 10;
export const MOST_PEOPLE = 6;

export const configSchema = z.object({
  /** Whether a word must be in the dictionary. */
  dictionary: z.boolean(),
  rounds: z.int().min(1).max(MOST_ROUNDS),
  people: z.int().min(1).max(MOST_PEOPLE),
});

const playSchema = z.object({ seat: z.int(), word: z.string().nullable() });
/** Plays stand in the order in which they were made, which is the last tie-break. */
const roundSchema = z.object({ hand: z.string(), plays: z.array(playSchema) });
const closedRoundSchema = roundSchema.extend({
  best: z.object({ everyday: z.array(z.string()), rare: z.string().nullable() }),
});

/** A hand is drawn when its round opens and searched when it closes, so no state looks ahead. */
export const stateSchema = z.object({
  config: configSchema,
  closed: z.array(closedRoundSchema),
  /** `null` once the game is over. */
  open: roundSchema.nullable(),
  resigned: z.array(z.int()),
});

export type Config = z.infer<typeof configSchema>;
export type Play = z.infer<typeof playSchema>;
export type Round = z.infer<typeof roundSchema>;
export type ClosedRound = z.infer<typeof closedRoundSchema>;
export type State = z.infer<typeof stateSchema>;

export interface View {
  config: Config;
  seat: SeatNumber;
  closed: ClosedRound[];
  /** Of the others' plays, a seat learns only who has yet to make one. */
  open: { hand: Hand; own: Play | null; waitingFor: SeatNumber[] } | null;
  resigned: SeatNumber[];
}
