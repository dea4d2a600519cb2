import type { Random } from './chance.ts';
import type { Coach } from './coach.ts';
import type { Drill } from './drill.ts';
import type { EntryPlay } from './entry.ts';
import type { Message, Name } from './message.ts';
import type { Option, OptionValues } from './options.ts';
import type { Pack } from './pack.ts';
import type { Race, Show } from './party.ts';
import type { Result } from './result.ts';
import type { Env, GameTypes, Rules, SeatNumber } from './rules.ts';

/**
 * Who a config seats. People come first, and seat 0 is whoever starts the game. A computer's name
 * takes no arguments, because its English is what is stored and exported.
 */
export type Player = { role: 'person' } | { role: 'computer'; level: string; name: Message };

export interface Setup<Config> {
  config: Config;
  /** Names typed for the people who share one screen, by seat. They are no part of the deal. */
  names?: (string | undefined)[];
  /** Whether the options give help, so that the game sets no best. */
  assisted?: boolean;
}

/** What a game's ending is headed with, and whether it gets bunting. */
export interface Verdict {
  heading: Message;
  celebrated: boolean;
}

/** A way of playing that the game's own name, rules and worked example would misdescribe. */
export type Variant = Pick<GameDefinition, 'name' | 'summary'>;

/** What every board tells the page around it. Each game adds what its own template needs. */
export interface Board {
  /** What just happened and what to do next. It is shown, and announced to screen readers. */
  status: Message;
  /** For an ending that winning or losing does not sum up, as with nobody to beat. */
  verdict?: Verdict;
  variant?: Variant;
}

/** The move that the viewer is putting together, when it is their turn. */
export interface Draft {
  /** The letters and digits so far, in capitals. */
  characters: string[];
  /** The page's query. With JavaScript off, a key that changes only the view sends its value here. */
  query: Readonly<Record<string, string | undefined>>;
  /** The letters and digits that the viewer has marked on this game's board, for their own use. */
  notes?: string;
}

/** One position by itself, in a review or a drill. Its moves are in the game's notation. */
export interface Study {
  played?: string;
  better?: string;
  /** Whether the view is from just after the move that was played. */
  after?: boolean;
}

/** What a board is drawn from, besides the view. */
export interface Scene {
  /** One a seat. */
  names: readonly Name[];
  pack: Pack;
  /** Whether several people share the viewer's screen, so that "you" would not say who. */
  shared: boolean;
  /** The seats that were resigned for them, because they ran out of time at a table. */
  timedOut: readonly SeatNumber[];
  /** Whether the viewer has had help, such as a hint. */
  assisted: boolean;
  /** Whether the whole game is one round in a room, so that no part of it should be called a round. */
  inRoom?: boolean;
  /** In a show, the seats of those who have left the room. */
  vacant?: readonly SeatNumber[];
  /** Null if the viewer cannot move now, or is looking back at the game. */
  draft: Draft | null;
  /** With this, a board leaves out all that the one move does not turn on, names included. */
  study?: Study;
}

type Summary = readonly [Message, Message, Message];

/** Everything that the rest of Parlour knows about one kind of game. */
export interface GameDefinition<T extends GameTypes = GameTypes> {
  /** Its name in addresses, exports and the database. */
  kind: string;
  name: Message;
  tagline: Message;
  /** Whether it is played in words, and so can be dealt in any language. */
  hasLanguage?: boolean;
  /** The rules in three lines, shown beside the board. */
  summary: Summary;
  /** A preset that the game's summary would misdescribe has its own. One may be for `entries` alone. */
  presetLabels: Record<string, { name: Message; blurb: Message; summary?: Summary }>;
  /** Names the picture that a player may have in place of a grim one. It is no part of a deal. */
  gentlePicture?: Message;
  /** What the pages offer someone who has not yet chosen, where that is not the default. */
  suggestedPreset?: string;
  /** The daily's preset, where that is not the default. */
  dailyPreset?: string;
  /** An excellent score in the daily, which earns the full 100 points on the overall leaderboard. */
  dailyPar: number;
  /** Gives each new daily a config of its own, in place of its preset's. */
  dailyConfig?(random: Random, pack: Pack): T['config'];
  /** Gives each new daily a par of its own. Those dealt without one keep `dailyPar`. */
  parFor?(config: T['config'], env: Env): number;
  /** False if a game of this config has a score and nobody to beat. Without this, it is true. */
  hasWinner?(config: T['config']): boolean;

  /** Whether pages name no winner when the best score is 0, though the rules record one. */
  winNeedsPoints?: boolean;
  rules: Rules<T>;
  /** Earlier versions, kept so that stored games still open and finish. */
  pastRules?: readonly Rules<T>[];
  /** Whether a move is a word, and so leads to its meaning wherever moves are listed. */
  movesAreWords?: boolean;
  /** Names for moves whose notation would mean nothing in a list of moves. */
  moveNames?: ReadonlyMap<string, Message>;
  /** A word that resigns when typed as a move. */
  resignCommand?: string;
  /** Names a deal by what a player would remember of it, so that recent ones are not dealt again. */
  fingerprint?(state: T['state']): string;

  /** Without options, a preset is played as it stands. */
  options?: {
    fields: readonly Option[];
    apply(preset: T['config'], values: OptionValues, pack: Pack): Result<Setup<T['config']>>;
  };

  /** Without this, a game seats one person. */
  players?(config: T['config']): Player[];
  /** Chooses a legal move from a view, like anyone else at the table. */
  computer?(view: T['view'], level: string, random: Random, pack: Pack): T['move'];
  /** Present if the game can be played at a live table. */
  table?: {
    maxPeople: number;
    /** The same deal, seating this many people. One person gives the game as played alone. */
    seat(config: T['config'], people: number): T['config'];
  };

  /** Present if the game can be played on people's own words. */
  entries?: EntryPlay<T>;
  race?: Race<T>;
  show?: Show<T>;

  coach?: Coach<T>;
  /** Their keys are stored and posted, so none may be renamed. */
  drills?: Readonly<Record<string, Drill<T>>>;

  /** Makes every decision that the board's template needs. */
  present(view: T['view'], scene: Scene): Board;
  /** The model of `rules.ejs` and `example.ejs`, if they need one. Over a game, it has its preset. */
  presentRules?(pack: Pack, preset?: string): object;
  /** Lines of symbols or words that show how a finished game went, and spoil nothing of its deal. */
  share(view: T['view'], pack: Pack): (string | Message)[];
}
