import { Router, type Request, type RequestHandler, type Response } from 'express';
import type { Core } from '../../core/index.ts';
import type { DrillRow } from '../../db/client.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { msg } from '../../engine/message.ts';
import { HttpError, noSuchPage } from '../../web/http-error.ts';
import { ensureUser, playerOf } from '../../web/identity.ts';
import { languageInForm, rememberLanguage } from '../../web/puzzle-language.ts';
import { render, renderStream, seeOther, wantsStream } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { backToGame, finishedGame, keepNotes, requireGame, typedIn } from '../play/index.ts';
import { answerDrill, findDrill } from './answering.ts';
import { dealNext, dealRetry, type Wish } from './dealing.ts';
import { drillPage, idInPath, statusOf } from './drill-page.ts';
import { trainingPage } from './overview.ts';

type DrillRequest = Request<{ id: string }>;

const pathOf = (id: string): string => `/games/${idInPath({ id: encodeURIComponent(id) })}`;

function keyIn(req: Request, name: string, table: object = {}): string | undefined {
  const key = field(req, name);
  if (key === '') return undefined;
  if (Object.hasOwn(table, key)) return key;
  const offered = Object.keys(table).join(', ');
  throw new HttpError(422, msg('Choose one of these: {offered}.', { offered }));
}

function readWish(req: Request, { drills, coach, hasLanguage }: GameDefinition): Wish {
  const wish = { type: keyIn(req, 'type', drills), fault: keyIn(req, 'fault', coach?.faults) };
  const language = languageInForm(req);
  return hasLanguage ? { ...wish, language } : wish;
}

export function trainingRoutes(core: Core): Router {
  const router = Router();

  async function requireDrill(req: DrillRequest): Promise<DrillRow> {
    const drill = await findDrill(core, playerOf(req).id, req.params.id);
    if (!drill) throw noSuchPage();
    return drill;
  }

  async function answer(req: DrillRequest, res: Response, givesUp: boolean): Promise<void> {
    const drill = await requireDrill(req);
    await core.limits.spend('coachByUser', drill.userId);
    const typed = field(req, 'move');
    const move = givesUp ? null : { turn: field(req, 'turn'), text: typed };
    const rejection = await answerDrill(core, drill, move);
    if (!rejection && move && wantsStream(req))
      return renderStream(res, drillPage(req, await requireDrill(req), {}));
    if (!rejection) return seeOther(res, pathOf(drill.id));
    const { rejected, reason } = rejection;
    const remarks = rejected === 'illegal' ? { typed, error: reason } : { notice: reason };
    res.status(rejected === 'illegal' ? 422 : 409);
    await render(res, drillPage(req, await requireDrill(req), remarks));
  }

  router.get('/games/drill-:id', async (req, res) => {
    const drill = await requireDrill(req);
    keepNotes(res, { id: idInPath(drill), status: statusOf(drill) });
    await render(res, drillPage(req, drill, { typed: typedIn(req) }));
  });

  const backToDrill: RequestHandler<{ id: string }> = (req, res) =>
    seeOther(res, pathOf(req.params.id));
  router.post('/games/drill-:id/moves', (req, res) => answer(req, res, false));
  router.post('/games/drill-:id/resign', (req, res) => answer(req, res, true));
  router.get('/games/drill-:id/moves', backToDrill).get('/games/drill-:id/resign', backToDrill);

  router.post('/games/:id/retry', async (req, res) => {
    const game = await finishedGame(core, req, res);
    if (!game) return;
    const [userId, at] = [playerOf(req).id, field(req, 'at')];
    await core.limits.spend('newGamesByUser', userId);
    const id =
      /^\d+$/.test(at) && game.definition.coach
        ? await dealRetry(core, userId, game, Number(at))
        : null;
    if (!id) throw new HttpError(422, msg('That is not one of your moves in this game.'));
    seeOther(res, pathOf(id));
  });
  router.get('/games/:id/retry', backToGame);

  router.get('/train', async (req, res) => render(res, await trainingPage(core, req)));

  router.get('/train/:kind', (req, res) =>
    seeOther(res, `/train#${requireGame(req.params.kind).kind}`),
  );

  router.post('/train/:kind', async (req, res) => {
    const definition = requireGame(req.params.kind);
    if (!definition.drills) throw noSuchPage();
    const wish = readWish(req, definition);
    const user = await ensureUser(res, core);
    await core.limits.spend('newGamesByUser', user.id);
    await rememberLanguage(req);
    seeOther(res, pathOf(await dealNext(core, user.id, definition, wish)));
  });

  return router;
}
