// Runs in a worker thread. Whatever arrives here, a coach is handed views and the pack alone.
import { defaultPack, packOf } from '../packs.ts';
import { refereeOf } from '../play/referee-of.ts';
import type { PuzzleRow } from '../../db/client.ts';
import type { Coach, Hint } from '../../engine/coach.ts';
import type { LoggedMove } from '../../engine/referee.ts';
import { at, ok, type Result } from '../../engine/result.ts';
import type { GameTypes, SeatOutcome } from '../../engine/rules.ts';
import { turnsOf } from '../../engine/turns.ts';
import {
  Examiner,
  setDrill,
  type Attempted,
  type Exercise,
  type Order,
} from '../../games/drills.ts';
import { Match } from '../../games/match.ts';
import { gameOf } from '../../games/registry.ts';
import { appraisalOf, type Appraisal, type GameReview } from './appraisal.ts';

type Source = Pick<PuzzleRow, 'kind' | 'pack' | 'edition'>;

export interface HintTask extends Source {
  view: unknown;
}

export interface ReviewTask {
  puzzle: PuzzleRow;
  state: unknown;
  log: LoggedMove[];
  seat: number;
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

/** A whole review can be a hundred heat maps, which the server's own thread should not have to unpack. */
export function appraise(task: ReviewTask): Appraisal {
  return appraisalOf(review(task));
}

export function dealDrill(task: Source & Order): ReturnType<typeof setDrill> {
  return setDrill(gameOf(task.kind), task, packOf(task));
}

/** With no answer, the player has given up. */
export function markDrill(
  task: Source & { exercise: Exercise; answer: string | null },
): Result<Attempted> {
  const examiner = new Examiner(gameOf(task.kind), task.exercise, packOf(task));
  return task.answer === null ? ok(examiner.giveUp()) : examiner.answer(task.answer);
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
