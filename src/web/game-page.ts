import type { Request, Response } from 'express';
import { tidy } from '../engine/text.ts';
import type { GamePage } from '../services/play/page.ts';
import { LONGEST_MOVE } from '../services/play/play.ts';
import { render } from './render.ts';
import { queryField } from './request.ts';

/** With JavaScript off, the keys that build up a move ask for the page again with it in the query. */
export function draftIn(req: Request): string {
  const draft = [...(queryField(req, 'move') + queryField(req, 'add'))].slice(0, LONGEST_MOVE);
  return (queryField(req, 'erase') ? draft.slice(0, -1) : draft).join('');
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
