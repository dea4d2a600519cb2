import { Router } from 'express';
import { dayOf, formatDay } from '../../services/calendar.ts';
import { RESULTS } from '../../services/history/history.ts';
import { GUEST_DAYS } from '../../services/housekeeping.ts';
import type { Services } from '../../services/index.ts';
import { calendar, calendarStart, WEEKS } from '../charts/calendar.ts';
import { gameCharts } from '../charts/game-charts.ts';
import { historyQuery, sortings } from '../history-query.ts';
import { HttpError } from '../http-error.ts';
import { requireUser } from '../identity.ts';
import { render } from '../render.ts';
import { timeZoneOf } from '../request.ts';

export function profileRoutes({ history, stats, now }: Services): Router {
  return Router().get('/profile', async (req, res) => {
    const user = requireUser(req);
    const query = historyQuery(req);
    const list = await history.list(user, query);
    if (query.page > list.pages)
      throw new HttpError(404, `Your history ends at page ${list.pages}.`);

    const timeZone = timeZoneOf(req);
    const today = dayOf(now(), timeZone);
    const dateOf = (time: Date): string => formatDay(dayOf(time, timeZone));
    const byGame = await stats.byGame(user);
    await render(res, 'profile', {
      ...list,
      query,
      results: RESULTS,
      sortings: sortings(query),
      dateOf,
      guestDays: GUEST_DAYS,
      played: byGame.flatMap(({ presets }) => presets).reduce((sum, { played }) => sum + played, 0),
      calendar: {
        ...calendar(await stats.activity(user, calendarStart(today), today, timeZone), today),
        weeks: WEEKS,
      },
      cards: byGame
        .filter(({ game }) => (query.game ?? game.kind) === game.kind)
        .map((each) => ({ ...each, charts: gameCharts(each, dateOf, query.game !== undefined) })),
    });
  });
}
