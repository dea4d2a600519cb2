// The front page, which shows a little of several other features.
import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { puzzleLanguageOf } from '../../web/puzzle-language.ts';
import { render } from '../../web/render.ts';
import { queryField, todayFor } from '../../web/request.ts';
import { streakOf, dailiesOn } from '../dailies/index.ts';
import { gamesToResume } from '../history/index.ts';
import { lastChoices } from '../play/index.ts';
import { lobbiesOf } from '../tables/index.ts';
import { homePage } from './page.ts';

export function home(core: Core): Feature {
  const routes = Router().get('/', async (req, res) => {
    const { user } = req;
    const today = todayFor(req, core.now());
    const language = puzzleLanguageOf(req);
    const parts = req.app.locals.features.map(async (feature) => feature.onHomePage?.(req));
    const page = homePage(req, {
      user,
      language,
      parts: (await Promise.all(parts)).flatMap((part) => part ?? []),
      deleted: !user && queryField(req, 'deleted') !== '',
      lastChoice: await lastChoices(core, user),
      today,
      dailies: await dailiesOn(core, user, today, language),
      streak: await streakOf(core, user, today),
      lobbies: user ? await lobbiesOf(core, user.id) : [],
      ...(user ? await gamesToResume(core, user.id) : { awaited: [], others: [] }),
    });
    await render(res, page);
  });
  return { routes };
}
