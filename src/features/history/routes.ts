import { pipeline } from 'node:stream/promises';
import { Router, type Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { games } from '../../games/registry.ts';
import { signUpPath } from '../../web/access.ts';
import { HttpError } from '../../web/http-error.ts';
import { requireUser } from '../../web/identity.ts';
import { render } from '../../web/render.ts';
import { queryChoice, queryNumber, timeZoneOf, todayFor } from '../../web/request.ts';
import { calendarStart } from './charts/calendar.ts';
import { EXPORT_FORMATS } from './export-formats.ts';
import { listGames, RESULTS, SORTS, type HistoryQuery } from './history.ts';
import { profilePage } from './profile-page.ts';
import { gamesByDay, statsByGame } from './stats.ts';

const LAST_PAGE = 100_000;
const KINDS = games.map(({ kind }) => kind);

function readQuery(req: Request): HistoryQuery {
  return {
    game: queryChoice(req, 'game', KINDS),
    result: queryChoice(req, 'result', RESULTS),
    sort: queryChoice(req, 'sort', SORTS) ?? 'date',
    dir: queryChoice(req, 'dir', ['asc', 'desc']) ?? 'desc',
    page: queryNumber(req, 'page', 1, LAST_PAGE),
  };
}

export function historyRoutes(core: Core): Router {
  const router = Router();

  router.get('/profile', async (req, res) => {
    const user = requireUser(req);
    const query = readQuery(req);
    const list = await listGames(core, user.id, query);
    if (query.page > list.pages)
      throw new HttpError(404, msg('Your history ends at page {last}.', { last: list.pages }));

    const timeZone = timeZoneOf(req);
    const today = todayFor(req, core.now());
    const byGame = await statsByGame(core, user.id);
    const byDay = await gamesByDay(core, user.id, [calendarStart(today), today], timeZone);
    const played = byGame.map(({ definition }) => definition.kind);
    const added = await Promise.all(
      req.app.locals.features.flatMap((feature) => feature.onProfile?.(req, played) ?? []),
    );
    const facts = { user, timeZone, query, list, byGame, byDay, added };
    await render(res, profilePage({ ...facts, signUpPath: signUpPath(req, '/profile') }));
  });

  for (const [extension, format] of Object.entries(EXPORT_FORMATS)) {
    router.get(`/profile/export.${extension}`, async (req, res) => {
      const user = requireUser(req);
      await core.limits.spend('exportsByUser', user.id);
      res.attachment(`parlour-history.${extension}`).set('Cache-Control', 'no-store');
      try {
        await pipeline(format(core, user, timeZoneOf(req)), res);
      } catch (error) {
        const cancelled = (error as NodeJS.ErrnoException).code === 'ERR_STREAM_PREMATURE_CLOSE';
        if (!cancelled) throw error;
      }
    });
  }

  return router;
}
