import type { Request, Response } from 'express';
import { tidy } from '../engine/text.ts';
import type { GamePage } from '../services/play/page.ts';
import { LONGEST_MOVE, type MoveResult } from '../services/play/play.ts';
import { PACES } from '../services/together/lobbies.ts';
import { noSuchPage } from './http-error.ts';
import { render, seeOther } from './render.ts';
import { field, queryField } from './request.ts';

/** With JavaScript off, the keys that build up a move ask for the page again with it in the query. */
export function draftIn(req: Request): string {
  const draft = [...(queryField(req, 'move') + queryField(req, 'add'))].slice(0, LONGEST_MOVE);
  return (queryField(req, 'erase') ? draft.slice(0, -1) : draft).join('');
}

/** How long the others at a table have for a move, and how much of that is left. */
function patience({ table }: GamePage, now: Date): object | null {
  if (!table) return null;
  return {
    allowed: PACES.find(({ minutes }) => minutes === table.idleMinutes)?.label,
    secondsLeft: Math.max(0, Math.ceil((table.deadline.getTime() - now.getTime()) / 1000)),
  };
}

interface Extras {
  draft?: string;
  notice?: string;
  errors?: { move: string };
}

export function showGame(
  res: Response,
  page: GamePage,
  { draft = '', ...extras }: Extras,
): Promise<void> {
  const address = res.app.locals.url(`/games/${page.id}`);
  return render(res, 'game', {
    page,
    game: page.game,
    board: page.board,
    active: page.yourTurn,
    draft,
    drafted:
      tidy(draft)
        .toUpperCase()
        .match(/[A-Z\d]/g) ?? [],
    draftKey: `form="typed" formmethod="get" formaction="${address}"`,
    query: res.req.query,
    patience: patience(page, res.app.locals.now()),
    notice: null,
    ...extras,
  });
}

/** For a page that only a finished game has. */
export function showUnfinished(res: Response, page: GamePage): Promise<void> {
  return showGame(res.status(409), page, {
    notice: 'You can look back on this game once it is over.',
  });
}

export async function answerMove(res: Response, id: string, result: MoveResult): Promise<void> {
  if (result === 'no such game') throw noSuchPage();
  if (result === 'played') return seeOther(res, `/games/${id}`);

  const { rejected, reason, page } = result;
  const besideField = rejected === 'illegal' && page.yourTurn;
  await showGame(res.status(rejected === 'illegal' ? 422 : 409), page, {
    draft: field(res.req, 'move'),
    ...(besideField ? { errors: { move: reason } } : { notice: reason }),
  });
}
