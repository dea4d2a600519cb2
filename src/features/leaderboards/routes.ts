import { Router } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import { DEFAULT_LANGUAGE } from '../../core/puzzle-languages.ts';
import { findGame } from '../../games/registry.ts';
import { languageInQuery, puzzleLanguageOf } from '../../web/puzzle-language.ts';
import { render, seeOther } from '../../web/render.ts';
import { queryChoice, todayFor } from '../../web/request.ts';
import type { Leaderboards } from './leaderboards.ts';
import { BOARDS, leaderboardPage, PERIODS, TODAY } from './page.ts';
import { boardName, OVERALL } from './standings.ts';

export function leaderboardRoutes({ now }: Core, boards: Leaderboards): Router {
  return Router().get('/leaderboards', async (req, res) => {
    const game = queryChoice(req, 'game', [...BOARDS.keys()]) ?? OVERALL;
    const period = queryChoice(req, 'period', [...PERIODS.keys()]) ?? TODAY;
    const hasLanguage = findGame(game)?.hasLanguage;
    // An address that names no language is the same board for everyone. The others only pass it on.
    const language =
      languageInQuery(req) ?? (hasLanguage ? DEFAULT_LANGUAGE : puzzleLanguageOf(req));
    // A private member's board is their club's.
    if (!can(req.user, 'see strangers')) return seeOther(res, `/clubs/${req.user?.homeClubId}`);
    const today = todayFor(req, now());
    const board = hasLanguage ? boardName(game, language) : game;
    const lines = await boards.lines(board, period === TODAY ? today : period, req.user);
    await render(res, leaderboardPage({ game, period, language }, today, lines, req));
  });
}
