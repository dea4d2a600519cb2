import type { Random } from './chance.ts';
import type { Coach } from './coach.ts';
import type { Option, OptionValues } from './options.ts';
import type { Result } from './result.ts';
import type { GameTypes, Rules } from './rules.ts';

/** Who a config seats. People come first, and seat 0 is whoever starts the game. */
export type Player = { role: 'person' } | { role: 'computer'; level: string; name: string };

export interface Setup<Config> {
  config: Config;
  /** Names typed for the people who share one screen, by seat. They are no part of the deal. */
  names?: (string | undefined)[];
  /** Whether the options give help, so that the game sets no best. */
  assisted?: boolean;
}

/** What every board tells the page around it. Each game adds what its own template needs. */
export interface Board {
  /** What just happened and what to do next. It is shown, and announced to screen readers. */
  status: string;
}

/** Everything that the rest of Parlour knows about a game. */
export interface Game<T extends GameTypes = GameTypes> {
  name: string;
  tagline: string;
  /** The rules in three lines, shown beside the board. */
  summary: readonly [string, string, string];
  presetLabels: Record<string, { name: string; blurb: string }>;
  /** The daily's preset, where that is not the default. */
  dailyPreset?: string;
  /** An excellent score in the daily, which earns the full 100 points on the overall leaderboard. */
  dailyPar: number;

  rules: Rules<T>;
  /** Earlier versions, kept so that stored games still open and finish. */
  pastRules?: readonly Rules<T>[];
  /** A word that resigns when typed as a move. */
  resignCommand?: string;
  /** Names a deal by what a player would remember of it, so that recent ones are not dealt again. */
  fingerprint?(state: T['state']): string;

  /** Without options, a preset is played as it stands. */
  options?: {
    fields: readonly Option[];
    apply(
      preset: T['config'],
      values: OptionValues,
      content: T['content'],
    ): Result<Setup<T['config']>>;
  };

  /** Without this, a game seats one person. */
  players?(config: T['config']): Player[];
  /** Chooses a legal move from a view, like anyone else at the table. */
  computer?(view: T['view'], level: string, random: Random, content: T['content']): T['move'];
  /** Present if the game can be played at a live table. */
  table?: {
    maxPeople: number;
    /** The same deal, seating this many people. One person gives the game as played alone. */
    seat(config: T['config'], people: number): T['config'];
  };

  coach?: Coach<T>;

  /** Makes every decision that the board's template needs. `names` has one entry a seat. */
  present(view: T['view'], names: readonly string[]): Board;
  /** A few lines that show how a finished game went, and spoil nothing for others on the deal. */
  share(view: T['view']): string;
}

/** Word lists and the like. A puzzle records the version that it was dealt from. */
export interface ContentSource<Content> {
  version: number;
  load(version: number): Content;
}

/** A game together with its content, as the registry holds it. */
export type RegisteredGame = Game & { kind: string; content: ContentSource<unknown> };

export function register<T extends GameTypes>(
  game: Game<T>,
  content: ContentSource<T['content']>,
): RegisteredGame {
  return { ...game, kind: game.rules.kind, content };
}
