import type { Request } from 'express';
import { canSetBest } from '../../core/play/modes.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { GamePageParts } from '../../web/feature.ts';
import { template } from '../../web/page.ts';
import { allowsHints, currentHint, type Advice } from './stored-hint.ts';

const hintButton = template<{
  id: string;
  turn: number;
  costsBest: boolean;
  assisted: boolean;
  given: boolean;
}>('coach/hint-button');
const hintPanel = template<{
  id: string | null;
  open: boolean;
  nudge: Advice['nudge'] | null;
  /** The label of the button that follows a nudge. */
  more: Message;
  answer: Pick<Advice, 'move' | 'why'> | null;
  /** For a move whose notation is a command, which would be English on every page. */
  moveName: Message | null;
}>('coach/hint');

export function coachOnGamePage(game: VisibleGame, req: Request): GamePageParts {
  const { id, definition, over, turn, yourTurn, assisted } = game;
  if (over && definition.coach)
    return { actions: [{ label: msg('Review'), path: `/games/${id}/review`, inView: true }] };
  if (!yourTurn || !allowsHints(game)) return {};

  const hint = currentHint(game);
  return {
    besideTitle: hintButton({
      id,
      turn,
      costsBest: canSetBest({ ...game, secondTry: game.secondTry !== null }),
      assisted,
      given: hint !== null,
    }),
    aboveBoard: hintPanel({
      id: hint && `hint-${hint.position}-${hint.level}`,
      // With JavaScript off, each key asks for the page again, and a closed hint must not come back.
      open: Object.keys(req.query).length === 0,
      nudge: hint?.level === 'nudge' ? hint.nudge : null,
      more: hint?.move === null ? msg('Tell me more') : msg('Show move'),
      answer: hint?.level === 'move' ? { move: hint.move, why: hint.why } : null,
      moveName: definition.moveNames?.get(hint?.move ?? '') ?? null,
    }),
  };
}
