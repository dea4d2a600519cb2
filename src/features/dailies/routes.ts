import { Router, type Response } from 'express';
import { addDays, type Day } from '../../core/calendar.ts';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import type { Result } from '../../engine/result.ts';
import { ensureUser } from '../../web/identity.ts';
import type { Link } from '../../web/page.ts';
import { languageInForm, languageOnShow, rememberLanguage } from '../../web/puzzle-language.ts';
import { render, seeOther } from '../../web/render.ts';
import { field, queryField, timeZoneOf, todayFor } from '../../web/request.ts';
import { requireGame } from '../play/index.ts';
import { archivePage, monthOf } from './archive-page.ts';
import { dailiesIn, readDay, spanIn, type Span } from './archive.ts';
import { roundParts } from './card.ts';
import { dailiesOn, startDaily } from './dailies.ts';
import { dailiesPage } from './pages.ts';
import { streakOf } from './streak.ts';

export function dailyRoutes(core: Core): Router {
  const router = Router();

  router.get('/daily', async (req, res) => {
    const today = todayFor(req, core.now());
    const language = languageOnShow(req);
    const dailies = await dailiesOn(core, req.user, today, language);
    const streak = await streakOf(core, req.user, today);
    const round = await roundParts(core, req, today, language, streak.days);
    const timeZone = req.user ? timeZoneOf(req) : null;
    const links: Link[] = [];
    for (const feature of req.app.locals.features)
      links.push(...((await feature.onDailyPage?.(req)) ?? []));
    const parts = { ...round, links, hasPublicBoards: can(req.user, 'see strangers') };
    await render(res, dailiesPage(req, { day: today, language }, dailies, streak, timeZone, parts));
  });

  /** Shows this day, or else the latest past day with the reason why not. */
  async function showArchive(
    res: Response,
    span: Span,
    chosen: Result<Day> | null,
    language: string,
  ): Promise<void> {
    const { user } = res.req;
    const hidden = user?.hidden ?? false;
    const latest = span.first < span.today ? addDays(span.today, -1) : span.today;
    const day = chosen?.ok ? chosen.value : latest;
    const refusal = chosen && !chosen.ok ? chosen.reason : null;
    const dailiesOn = await dailiesIn(core, user, monthOf(day), language);
    const { restDays } = await streakOf(core, user, span.today);
    await render(
      res.status(refusal ? 422 : 200),
      archivePage(res.req, { ...span, day, language, dailiesOn, restDays, refusal, hidden }),
    );
  }

  router.get('/daily/archive', async (req, res) => {
    const [text, span] = [queryField(req, 'day').trim(), await spanIn(core, timeZoneOf(req))];
    await showArchive(res, span, text ? readDay(text, span) : null, languageOnShow(req));
  });

  router.post('/daily/:kind', async (req, res) => {
    const definition = requireGame(req.params.kind);
    const [text, span] = [field(req, 'day').trim(), await spanIn(core, timeZoneOf(req))];
    const day = readDay(text || span.today, span);
    const language = languageInForm(req);
    if (!day.ok) return showArchive(res, span, day, language);

    const user = await ensureUser(res, core);
    await core.limits.spend('newGamesByUser', user.id);
    const id = await startDaily(
      core,
      { userId: user.id, timeZone: timeZoneOf(req) },
      definition,
      day.value,
      language,
    );
    await rememberLanguage(req);
    seeOther(res, `/games/${id}`);
  });

  return router;
}
