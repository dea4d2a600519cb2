import * as z from 'zod';
import { at } from '../../engine/result.ts';
import type { SeatNumber } from '../../engine/rules.ts';
import type { Call } from './letters.ts';
import type { Move } from './notation.ts';

export const MOST_PLAYERS = 6;

const CALLERS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10'] as const;

/** The levels that solve. The others only call letters. */
export const SOLVERS = ['amateur', 'skilled', 'expert'] as const;

/** The weakest first. Text rather than numbers, so that a level can also go by a name. */
export const LEVELS = [...CALLERS, ...SOLVERS] as const;

export const configSchema = z
  .object({
    humans: z.int().min(1),
    computers: z.int().min(0),
    difficulty: z.enum(LEVELS),
    /** A person's own word or phrase, played in place of one of the pack's. */
    entry: z.object({ text: z.string(), clue: z.string() }).optional(),
    /** In a party room: those who don't solve keep half their money, and misses have no limit. */
    show: z.literal(true).optional(),
  })
  .refine(({ humans, computers }) => humans + computers <= MOST_PLAYERS);

/** What one move did. Everyone at the table sees it. A `wedge` is a place on the wheel. */
const deedSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('spin'), wedge: z.int(), lost: z.int() }),
  z.object({
    type: z.literal('letter'),
    wedge: z.int(),
    letter: z.string(),
    found: z.int(),
    /** Present on a vowel that cost nothing. */
    free: z.literal(true).optional(),
  }),
  z.object({ type: z.literal('solve'), text: z.string(), right: z.boolean() }),
  z.object({ type: z.literal('pass') }),
  z.object({ type: z.literal('time') }),
  z.object({ type: z.literal('resign') }),
]);

const eventSchema = z.object({ number: z.int(), seat: z.int(), deed: deedSchema });

const contestantSchema = z.object({
  money: z.int(),
  /** The wedges whose prizes were won. */
  prizes: z.array(z.int()),
  spins: z.int(),
  resigned: z.boolean(),
});

export const stateSchema = z.object({
  config: configSchema,
  category: z.string(),
  phrase: z.string(),
  /** The phrase with its accents, tile for tile, if it is the pack's and has any. */
  shown: z.string().optional(),
  calls: z.array(z.object({ seat: z.int(), letter: z.string() })),
  /** The latest wrong answers. */
  tried: z.array(z.string()),
  /** By seat: people first, then computers. */
  contestants: z.array(contestantSchema),
  turn: z.int(),
  /** The cash wedge in play, or null while a spin is due. */
  wedge: z.int().nullable(),
  winner: z.int().nullable(),
  /** The latest moves, oldest first. */
  events: z.array(eventSchema),
});

export type Config = z.infer<typeof configSchema>;
export type Deed = z.infer<typeof deedSchema>;
export type GameEvent = z.infer<typeof eventSchema>;
export type Contestant = z.infer<typeof contestantSchema>;
export type State = z.infer<typeof stateSchema>;

export interface EntryView {
  /** The pattern with its accents. Once the game is over, it has no blanks. */
  shown: string;
  misses: number;
  /** As it was written, once the game is over. */
  answer: string | null;
}

export interface View extends Omit<Config, 'entry'> {
  entry?: EntryView;
  /** Whose view this is. */
  seat: SeatNumber;
  category: string;
  pattern: string;
  /** The pattern with its accents, if any show. Once the game is over, it has no blanks. */
  shown?: string;
  calls: Call[];
  tried: string[];
  contestants: Contestant[];
  turn: SeatNumber;
  wedge: number | null;
  events: GameEvent[];
  /** There is no winner when every person has resigned, or the misses have run out. */
  end: { phrase: string; winner: SeatNumber | null } | null;
}

/** What the viewer can spend on a vowel. On an entry they are free, so that nobody is ever stuck. */
export function meansOf({ entry, contestants, seat }: View): number {
  return entry ? Infinity : at(contestants, seat).money;
}

export interface Wheel {
  config: Config;
  state: State;
  move: Move;
  feedback: Deed;
  view: View;
}
