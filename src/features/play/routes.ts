import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import { wasPlayed } from '../../core/play/play.ts';
import { visibleGame } from '../../core/play/visible-game.ts';
import { ensureUser, playerOf } from '../../web/identity.ts';
import { rememberLanguage } from '../../web/puzzle-language.ts';
import { render, renderRefused, renderStream, seeOther, wantsStream } from '../../web/render.ts';
import { field, queryNumber } from '../../web/request.ts';
import { answerMove, backToGame, finishedGame, requireVisibleGame, showGame } from './answers.ts';
import { lastChoices, readSetup, rememberChoice, requireGame } from './choices.ts';
import { typedIn } from './controls.ts';
import { gamePage } from './game-page.ts';
import { keepNotes } from './notes.ts';
import { optionsPage } from './options-page.ts';
import { replayPage } from './replay-page.ts';

export function playRoutes(core: Core): Router {
  const { limits, play, store } = core;
  const router = Router();

  router.get('/games/:id', async (req, res) => {
    const game = await requireVisibleGame(core, req);
    keepNotes(res, game);
    await showGame(res, game, { typed: typedIn(req) });
  });

  router.post('/games/:id/moves', async (req, res) => {
    const { id } = req.params;
    const userId = playerOf(req).id;
    await limits.spend('movesByUser', userId);
    const result = await play.move(userId, id, field(req, 'turn'), field(req, 'move'));
    if (!wasPlayed(result) || !wantsStream(req)) return answerMove(res, id, result);

    const game = result.played ? visibleGame(result.played) : await requireVisibleGame(core, req);
    keepNotes(res, game);
    renderStream(res, await gamePage(req, game, {}));
  });

  router.post('/games/:id/resign', async (req, res) => {
    const [userId, { id }, seat] = [playerOf(req).id, req.params, field(req, 'seat')];
    const resigning = seat === '' ? play.resign(userId, id) : play.resignSeat(userId, id, seat);
    await answerMove(res, id, await resigning);
  });

  router.get('/games/:id/moves', backToGame).get('/games/:id/resign', backToGame);

  router.get('/games/:id/replay', async (req, res) => {
    const game = await finishedGame(core, req, res);
    if (!game) return;
    const step = queryNumber(req, 'move', 0, game.row.moves);
    await render(res, replayPage(game, await store.log(game.row.id), step));
  });

  router.get('/play/:kind', async (req, res) => {
    const definition = requireGame(req.params.kind);
    const lastChoice = await lastChoices(core, req.user);
    await render(res, optionsPage(req, definition, lastChoice(definition)));
  });

  router.post('/play/:kind', async (req, res) => {
    const definition = requireGame(req.params.kind);
    const { choice, pack, setup } = readSetup(req, definition);
    if (!setup.ok) return renderRefused(res, optionsPage(req, definition, choice, setup));

    const user = await ensureUser(res, core);
    await limits.spend('newGamesByUser', user.id);
    const id = await play.start(user.id, definition, choice, setup.value, pack);
    await rememberLanguage(req);
    await rememberChoice(core, user, definition.kind, choice);
    seeOther(res, `/games/${id}`);
  });

  return router;
}
