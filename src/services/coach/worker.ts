// Runs in a worker thread. Whatever arrives here, a coach is handed views and content alone.
import { turnsOf, type Coach, type Hint, type Review, type Verdict } from '../../engine/coach.ts';
import { Referee, type Deal, type Entry } from '../../engine/referee.ts';
import type { GameTypes } from '../../engine/rules.ts';
import { gameOf, games } from '../../games/registry.ts';

export interface HintTask {
  kind: string;
  contentVersion: number;
  view: unknown;
}

export interface ReviewTask {
  puzzle: Deal & { kind: string; firstState: string };
  state: unknown;
  log: Entry[];
  seat: number;
}

/** A review as it is cached: only the moves that were decisions, each with its place in the log. */
export interface GameReview extends Omit<Review, 'verdicts'> {
  moves: (Verdict & { index: number; played: string })[];
}

function coachOf(kind: string): Coach<GameTypes> {
  const { coach, name } = gameOf(kind);
  if (!coach) throw new Error(`${name} has no coach`);
  return coach;
}

export function hint({ kind, contentVersion, view }: HintTask): Hint {
  return coachOf(kind).hint(view, gameOf(kind).content.load(contentVersion));
}

export function review({ puzzle, state, log, seat }: ReviewTask): GameReview {
  const game = gameOf(puzzle.kind);
  const referee = new Referee(game, puzzle);
  const turns = turnsOf(referee, JSON.parse(puzzle.firstState), log, seat);
  const content = game.content.load(puzzle.contentVersion);
  const { verdicts, ...rest } = coachOf(game.kind).review(
    turns,
    referee.rules.view(state, seat),
    content,
  );
  const moves = turns.flatMap(({ index, move }, turn) => {
    const verdict = verdicts[turn];
    return verdict ? { ...verdict, index, played: referee.rules.format(move) } : [];
  });
  return { ...rest, moves };
}

/** Builds the word lists before anyone is waiting for them. */
export function warmUp(): void {
  for (const { content } of games) content.load(content.version);
}
