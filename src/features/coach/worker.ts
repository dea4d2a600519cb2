// Runs in a worker thread. Whatever arrives here, a coach is handed views and the pack alone.
import { defaultPack, packOf } from '../../core/packs.ts';
import { refereeOf } from '../../core/play/rows.ts';
import type { PuzzleRow } from '../../db/client.ts';
import type { Coach, Hint, Review, Verdict } from '../../engine/coach.ts';
import type { LoggedMove } from '../../engine/referee.ts';
import { at } from '../../engine/result.ts';
import type { GameTypes, SeatOutcome } from '../../engine/rules.ts';
import { turnsOf } from '../../engine/turns.ts';
import { Match } from '../../games/match.ts';
import { gameOf } from '../../games/registry.ts';

export interface HintTask extends Pick<PuzzleRow, 'kind' | 'pack' | 'edition'> {
  view: unknown;
}

export interface ReviewTask {
  puzzle: PuzzleRow;
  state: unknown;
  log: LoggedMove[];
  seat: number;
}

/** A review as it is cached: only the moves that were decisions, each with its place in the log. */
export interface GameReview extends Omit<Review, 'verdicts'> {
  moves: (Verdict & { index: number; played: string })[];
}

function coachOf(kind: string): Coach<GameTypes> {
  const { coach } = gameOf(kind);
  if (!coach) throw new Error(`${kind} has no coach`);
  return coach;
}

export function hint(task: HintTask): Hint {
  return coachOf(task.kind).hint(task.view, packOf(task));
}

export function review({ puzzle, state, log, seat }: ReviewTask): GameReview {
  const referee = refereeOf(puzzle);
  const turns = turnsOf(referee, JSON.parse(puzzle.firstState), log, seat);
  const final = referee.view(state, seat);
  const { verdicts, ...rest } = coachOf(puzzle.kind).review(turns, final, referee.pack);
  const moves = turns.flatMap(({ index, move }, turn) => {
    const verdict = verdicts[turn];
    return verdict ? { ...verdict, index, played: referee.rules.format(move) } : [];
  });
  return { ...rest, moves };
}

/**
 * Sits where a person would, against the same computers, and follows its own hints to the end.
 * Null if a hint has no move to follow.
 */
export function play(puzzle: PuzzleRow): (SeatOutcome & { state: unknown }) | null {
  const { kind, seed, rulesVersion } = puzzle;
  const pack = packOf(puzzle);
  const config: unknown = JSON.parse(puzzle.config);
  const match = new Match(gameOf(kind), { seed, rulesVersion, pack, config });
  while (!match.outcome) {
    const { move } = coachOf(kind).hint(match.view(), pack);
    if (move === null) return null;
    match.play(move);
  }
  return { ...at(match.outcome, 0), state: match.state };
}

/** Builds the word lists before anyone is waiting for them. */
export function warmUp(): void {
  void defaultPack.words;
}
