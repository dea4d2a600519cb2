import type { Request, Response, Router } from 'express';
import type { Handlers } from '../core/handlers.ts';
import type { Subject, User } from '../core/identity/user.ts';
import type { VisibleGame } from '../core/play/visible-game.ts';
import type { Message, Name } from '../engine/message.ts';
import type { Form } from './forms.ts';
import type { Link, Page, Part } from './page.ts';

/** A button with a game's result: a link, or a form that posts these fields. */
export interface Action extends Link {
  fields?: Readonly<Record<string, string | undefined>>;
  /** Whether it is the one main action, ahead of the next step. The others are folded away. */
  primary?: boolean;
  /** Whether it stays in view beside the main action, where no result is to be shared. */
  inView?: boolean;
  /** Whether its label can change while it is on show, and should then be read out. */
  live?: boolean;
}

/** The places on a game's page that a feature can fill. */
export interface GamePageParts {
  title?: Message;
  /** The path of a stream that says when to fetch the page again. */
  events?: string;
  /** What to fetch then, in place of the game's own page, and the most seconds to wait before it. */
  livePage?: { path: string; refreshIn: number };
  /** Where a tab goes that was following a `livePage` from this game, now that it has none. */
  wayBack?: string;
  /** Where the game comes in a series: "3 of 20". It takes the place of the tags, and so needs no room. */
  progress?: Message;
  /** What to call each seat, in place of its own name. */
  names?: Name[];
  /** The seats that the board should leave out, since their people have gone. */
  vacant?: number[];
  besideTitle?: Part;
  aboveBoard?: Part;
  belowBoard?: Part;
  /** Takes the place of a finished game's board, status and ending, which would all tell its answer. */
  curtain?: { news: Message; part: Part };
  /** Small print, after the rules. */
  footnote?: Part | null;
  resignWarning?: Message;
  /** Takes the place of "Play again". Null leaves that place empty. */
  nextStep?: Action | null;
  /** Leaves out the replay and every action, for a player who should wait here. */
  waits?: true;
  /** The rest are shown with the result. */
  badges?: Part[];
  remarks?: Message[];
  /** Stays in view beside the main action. */
  share?: Part;
  actions?: Action[];
}

/** What a visitor brought to the page for logging in or signing up. */
export interface Door {
  page: 'login' | 'signup';
  next: string;
  /** Its token, or the empty string. */
  invitation: string;
}

/** A club, as one of its people sees it. */
export interface ClubSeen {
  id: string;
  name: string;
  /** Whether they lead it. */
  leader: boolean;
}

/** Answers the `POST /join` that brought a code. The form's other fields, such as `name`, are in `res.req`. */
export type Claim = (res: Response) => void | Promise<void>;

export interface MenuItem extends Link {
  /** Whether it is a button that posts to its path. */
  posts?: boolean;
  /** Whether a phone's menu, which has room for few, goes without it. */
  wideOnly?: boolean;
}

/** What the log says of a request. */
export interface RequestSummary {
  client: string;
  /** The pattern, if a route was reached. */
  route: string | undefined;
  /** Undefined if the client left before it was answered. */
  status: number | undefined;
  ms: number;
}

/** All that the app knows of a feature. */
export interface Feature extends Handlers {
  routes?: Router;
  /** Routes that a visitor reaches even while guests are off: the ways in, and those with a guard of their own. */
  openRoutes?: Router;
  /** Another way in, offered under the form for logging in or signing up. */
  wayIn?(req: Request, door: Door): Part | null;
  /** Its card on the settings page. `form` has any refusal that `settingsPage` was given. */
  onSettingsPage?(req: Request, user: User, form: Form): Promise<Part | null>;
  /** Its card on an admin's page about a user. `form` has any refusals that `userPage` was given. */
  onUserPage?(req: Request, subject: Subject, form: Form): Promise<Part | null>;
  /** Its card with the admins' list of users. `form` has any refusals that `usersPage` was given. */
  onUsersPage?(req: Request, form: Form): Part | null;
  /** By kind of game: what it adds to that game's card on the profile. A game not `played` gains a card. */
  onProfile?(req: Request, played: readonly string[]): Promise<Map<string, Part>>;
  /** Drawn first on a club's page. */
  onClubPage?(req: Request, club: ClubSeen): Promise<Part | null>;
  /** Links to put under the day’s dailies. */
  onDailyPage?(req: Request): Promise<Link[]>;
  /** Drawn first on a list's page, whoever has opened it. */
  onListPage?(
    req: Request,
    list: { token: string; ownerId: string; title: string },
  ): Promise<Part | null>;
  /** Drawn at the head of the home page. */
  onHomePage?(req: Request): Promise<Part | null>;
  /** The patterns of its routes that take pasted text, and so a larger form than the rest. */
  largeForms?: string[];
  /** Its links at the top of every page. */
  navigation?(req: Request, page: Page): MenuItem[];
  /**
   * Whether a code typed at `/join` is one of its own. The code is in the cards' alphabet, with slips
   * mended. It has a card's length or a room's, and the door slows wrong ones.
   */
  claimCode?(req: Request, code: string): Promise<Claim | null>;
  onGamePage?(game: VisibleGame, req: Request): GamePageParts | Promise<GamePageParts>;
  /** Routes for programs. They come before any session or setting is read, so they answer while the database is down. */
  probes?: Router;
  /** Called for every request, so it must cost next to nothing. */
  requestEnded?(res: Response, summary: RequestSummary): void;
  /** Called once the server is listening. */
  warmUp?(): Promise<void>;
  close?(): Promise<void>;
}
