import { Router } from 'express';
import { games } from '../../games/registry.ts';
import { dayOf, formatDay } from '../../services/calendar.ts';
import type { Services } from '../../services/index.ts';
import { MONTH, MONTH_DAYS, OVERALL } from '../../services/together/standings.ts';
import { HttpError } from '../http-error.ts';
import { render } from '../render.ts';
import { queryField, timeZoneOf } from '../request.ts';

interface Tab {
  value: string;
  label: string;
}

const BOARDS: Tab[] = [
  { value: OVERALL, label: 'Overall' },
  ...games.map(({ kind, name }) => ({ value: kind, label: name })),
];
const PERIODS: Tab[] = [
  { value: 'today', label: 'Today' },
  { value: MONTH, label: `Last ${MONTH_DAYS} days` },
];

/** The first tab is the default. */
function chosen(name: string, text: string, tabs: Tab[]): Tab {
  const tab = tabs.find(({ value }) => text === '' || value === text);
  if (tab) return tab;
  throw new HttpError(
    400,
    `“${name}” must be one of these: ${tabs.map(({ value }) => value).join(', ')}.`,
  );
}

export function leaderboardRoutes({ leaderboards, now }: Services): Router {
  return Router().get('/leaderboards', async (req, res) => {
    const board = chosen('game', queryField(req, 'game'), BOARDS);
    const period = chosen('period', queryField(req, 'period'), PERIODS);
    const today = dayOf(now(), timeZoneOf(req));
    await render(res, 'leaderboards', {
      board,
      period,
      boards: BOARDS,
      periods: PERIODS,
      when: period.value === MONTH ? period.label : formatDay(today),
      overall: board.value === OVERALL,
      lines: await leaderboards.lines(
        board.value,
        period.value === MONTH ? MONTH : today,
        req.user,
      ),
    });
  });
}
