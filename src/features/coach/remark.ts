import type { VisibleGame } from '../../core/play/visible-game.ts';
import type { CoachResultRow } from '../../db/client.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { GamePageParts } from '../../web/feature.ts';
import { template } from '../../web/page.ts';
import type { CoachResults } from './results.ts';

const lookAgain = template<{ id: string }>('coach/look-again');

/** A score of this share of the coach's is close to it. */
const CLOSE = 0.9;

type Player = Pick<VisibleGame, 'status' | 'score' | 'assisted' | 'secondTry'>;

export function comparison(
  own: Player,
  { status, score }: Pick<CoachResultRow, 'status' | 'score'>,
): Message {
  if (status === 'lost' && own.status === 'lost') return msg('The coach lost this deal too.');
  // Hints, or having seen the answer, earn no praise.
  const unaided = !own.assisted && !own.secondTry;
  if (status === 'lost')
    return unaided ? msg('You won a deal that the coach lost!') : msg('The coach lost this deal.');
  if (unaided && own.score > score)
    return msg('You beat the coach’s {score, number} on this deal!', { score });
  if (unaided && own.score === score) return msg('You matched the coach on this deal!');
  if (unaided && own.score >= CLOSE * score)
    return msg('Close! The coach scored {score, number} on this deal.', { score });
  return msg('The coach scored {score, number} on this deal.', { score });
}

/** How the coach did, for a finished game at a daily's puzzle, in whichever mode it was played. */
export async function coachRemarks(
  results: CoachResults,
  userId: string,
  game: VisibleGame,
): Promise<GamePageParts> {
  const { id, puzzle, definition, over, turn } = game;
  if (!puzzle.day || !definition.coach) return {};
  if (!over) {
    if (turn === 0) await results.begin(userId, puzzle.id);
    return {};
  }
  const result = await results.find(userId, puzzle.id);
  if (result === 'still playing')
    return {
      remarks: [msg('The coach is still playing this deal.')],
      belowBoard: lookAgain({ id }),
    };
  return result ? { remarks: [comparison(game, result)] } : {};
}
