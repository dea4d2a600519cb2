import type { Board, Draft, GameDefinition } from '../../engine/definition.ts';
import type { Message, Name } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import type { OptionValues } from '../../engine/options.ts';
import { at } from '../../engine/result.ts';
import type { Choice } from '../../engine/setup.ts';
import type { Day } from '../calendar.ts';
import type { Mode } from './modes.ts';
import { actingSeat, awaitedSeats, isOnHold, isPlaying, sceneOf, turnOf } from './stored-game.ts';
import type { NamedSeat, PlayersGame } from './stored-game.ts';

export type SeatStatus = 'playing' | 'won' | 'lost' | 'finished';

/** All that a page may know of a game. It is built from a view, so it holds no secret. */
export interface VisibleGame {
  id: string;
  definition: GameDefinition;
  pack: Pack;
  /** A daily's puzzle has a day, in whichever mode it is played. */
  puzzle: { id: string; day: Day | null };
  /** That of its words. In a game that has none, it is English. */
  language: string;
  mode: Mode;
  choice: Choice;
  custom: boolean;
  assisted: boolean;
  /** If this is a second try: the game that counts, and whether this one must wait for it. */
  secondTry: { countedId: string; onHold: boolean } | null;
  /** The day whose daily this counts as. */
  day: Day | null;
  /** For a daily: whether it ended too late for a streak, and when it is ranked if not at once. */
  late: boolean;
  rankedFrom: Date | null;
  /** A daily that an admin has taken off the leaderboards. */
  struck: boolean;
  /** Everyone in it. Computers and companions have no user. */
  players: Pick<NamedSeat, 'userId' | 'name'>[];
  status: SeatStatus;
  /** Whether the viewer lost because their time ran out. */
  timedOut: boolean;
  /** Everyone at the viewer's screen, if that is more than one person. */
  sharedBy: Pick<NamedSeat, 'position' | 'name' | 'status'>[];
  /** Whether it is over for everyone. */
  over: boolean;
  /** Everyone's moves so far, and when the last was made. */
  moves: number;
  movedAt: Date;
  turn: number;
  yourTurn: boolean;
  waitingFor: Name[];
  /** `Seat.hint`, which the coach made from a view. */
  storedHint: string | null;
  score: number;
  best: boolean;
  /** The person who won, unless that was the viewer, alone at their screen. */
  winner: { name: Name; score: number } | null;
  board(draft: Draft | null, vacant?: readonly number[]): Board;
  /** How a finished game went, without spoilers. */
  share(): (string | Message)[];
  /** The same game, with its seats going by these names. */
  named(names: readonly Name[]): VisibleGame;
}

export function isEmptyWin(
  { winNeedsPoints = false }: GameDefinition,
  { status, score }: { status: string; score: number },
): boolean {
  return winNeedsPoints && status === 'won' && score === 0;
}

export function visibleGame(game: PlayersGame): VisibleGame {
  const { row, definition, referee, state, seats, ownSeat, seatsAtScreen, countedTry } = game;
  const shared = seatsAtScreen.length > 1;
  const { pack } = referee;
  const acting = actingSeat(game);
  const view = referee.view(state, (acting ?? ownSeat).position);
  const winner = seats.find(
    (seat) => seat.status === 'won' && seat.role !== 'computer' && !isEmptyWin(definition, seat),
  );
  return {
    id: row.id,
    definition,
    pack,
    puzzle: { id: game.puzzle.id, day: game.puzzle.day },
    language: pack.language,
    mode: row.mode as Mode,
    choice: { preset: row.preset, options: JSON.parse(row.options) as OptionValues },
    custom: row.custom,
    assisted: ownSeat.assisted,
    secondTry: countedTry && { countedId: countedTry.gameId, onHold: isOnHold(game) },
    day: ownSeat.day,
    late: ownSeat.late,
    rankedFrom: ownSeat.rankedFrom,
    struck: ownSeat.struck,
    players: seats.map(({ userId, name }) => ({ userId, name })),
    sharedBy: shared
      ? seatsAtScreen.map(({ position, name, status }) => ({ position, name, status }))
      : [],
    status: isPlaying(game) ? 'playing' : (ownSeat.status as SeatStatus),
    timedOut: ownSeat.timedOut,
    over: row.status === 'over',
    moves: row.moves,
    movedAt: row.movedAt,
    turn: turnOf(game),
    yourTurn: acting !== undefined,
    waitingFor: awaitedSeats(game).map(({ name }) => name),
    storedHint: ownSeat.hint,
    score: ownSeat.score,
    best: ownSeat.best,
    winner:
      winner && (shared || ownSeat.status !== 'won')
        ? { name: winner.name, score: winner.score }
        : null,
    board: (draft, vacant) => definition.present(view, { ...sceneOf(game, draft), vacant }),
    share: () => definition.share(view, pack),
    named: (names) =>
      visibleGame({
        ...game,
        seats: seats.map((seat) => ({ ...seat, name: at(names, seat.position) })),
      }),
  };
}
