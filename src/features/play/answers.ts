// The ways in which any route about a game answers.
import type { Request, RequestHandler, Response } from 'express';
import type { Core } from '../../core/index.ts';
import { wasPlayed, type MoveResult } from '../../core/play/play.ts';
import type { PlayersGame } from '../../core/play/stored-game.ts';
import { visibleGame, type VisibleGame } from '../../core/play/visible-game.ts';
import { msg } from '../../engine/message.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { playerOf } from '../../web/identity.ts';
import { render, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { gamePage, type Remarks } from './game-page.ts';

/** The game that the address names, if it is the user's. */
export async function requireVisibleGame(
  { play }: Core,
  req: Request<{ id: string }>,
): Promise<VisibleGame> {
  const game = await play.see(playerOf(req).id, req.params.id);
  if (!game) throw noSuchPage();
  return game;
}

export async function showGame(res: Response, game: VisibleGame, remarks: Remarks): Promise<void> {
  await render(res, await gamePage(res.req, game, remarks));
}

/** The game that the address names, if it is over. If it is not, this answers, and gives null. */
export async function finishedGame(
  { store }: Core,
  req: Request<{ id: string }>,
  res: Response,
): Promise<PlayersGame | null> {
  const game = await store.loadFor(playerOf(req).id, req.params.id);
  if (!game) throw noSuchPage();
  if (game.row.status === 'over') return game;
  await showUnfinished(res, visibleGame(game));
  return null;
}

/** For a page that only a finished game has. */
export function showUnfinished(res: Response, game: VisibleGame): Promise<void> {
  const notice = msg('You can look back on this game once it is over.');
  return showGame(res.status(409), game, { notice });
}

export async function answerMove(res: Response, id: string, result: MoveResult): Promise<void> {
  if (result === 'no such game') throw noSuchPage();
  if (wasPlayed(result)) return seeOther(res, `/games/${id}`);

  const { rejected, reason, game } = result;
  const besideField = rejected === 'illegal' && game.yourTurn;
  await showGame(res.status(rejected === 'illegal' ? 422 : 409), game, {
    typed: field(res.req, 'move'),
    ...(besideField ? { error: reason } : { notice: reason }),
  });
}

/** Answers a GET of a game's form, whose address a refusal leaves in the address bar. */
export const backToGame: RequestHandler<{ id: string }> = (req, res) =>
  seeOther(res, `/games/${encodeURIComponent(req.params.id)}`);
