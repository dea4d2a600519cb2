// The ways in which any route about a game answers.
import type { Request, RequestHandler, Response } from 'express';
import type { Core } from '../../core/index.ts';
import { rulesOf } from '../../core/play/modes.ts';
import { wasPlayed, type MoveResult } from '../../core/play/play.ts';
import type { PlayersGame } from '../../core/play/stored-game.ts';
import { visibleGame, type VisibleGame } from '../../core/play/visible-game.ts';
import { msg, type Message } from '../../engine/message.ts';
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

const NOT_OVER = msg('You can look back on this game once it is over.');

/** For a page that only a finished game has. */
export function showUnfinished(res: Response, game: VisibleGame, notice = NOT_OVER): Promise<void> {
  return showGame(res.status(409), game, { notice });
}

/** Why the game's answer may not be shown yet. */
async function barToLookingBack({ handlers }: Core, { row }: PlayersGame): Promise<Message | null> {
  if (row.status !== 'over') return NOT_OVER;
  for (const feature of rulesOf(row.mode).clocked ? handlers : [])
    if (await feature.isStillSought?.(row.id))
      return msg('You can look back on this game once the round is over.');
  return null;
}

/** The game that the address names, if it may be looked back on. If not, this answers, and gives null. */
export async function finishedGame(
  core: Core,
  req: Request<{ id: string }>,
  res: Response,
): Promise<PlayersGame | null> {
  const game = await core.store.loadFor(playerOf(req).id, req.params.id);
  if (!game) throw noSuchPage();
  const notice = await barToLookingBack(core, game);
  if (!notice) return game;
  await showUnfinished(res, visibleGame(game), notice);
  return null;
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
