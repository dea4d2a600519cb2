import { Router } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { render, seeOther } from '../../web/render.ts';
import { queryChoice, todayFor } from '../../web/request.ts';
import type { Leaderboards } from './leaderboards.ts';
import { BOARDS, leaderboardPage, PERIODS, TODAY } from './page.ts';
import { OVERALL } from './standings.ts';

export function leaderboardRoutes({ now }: Core, boards: Leaderboards): Router {
  return Router().get('/leaderboards', async (req, res) => {
    const game = queryChoice(req, 'game', [...BOARDS.keys()]) ?? OVERALL;
    const period = queryChoice(req, 'period', [...PERIODS.keys()]) ?? TODAY;
    // A private member's board is their club's.
    if (!can(req.user, 'see strangers')) return seeOther(res, `/clubs/${req.user?.homeClubId}`);
    const today = todayFor(req, now());
    const lines = await boards.lines(game, period === TODAY ? today : period, req.user);
    await render(res, leaderboardPage({ game, period }, today, lines, req));
  });
}
