import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { findGame } from '../../games/registry.ts';
import { ensureUser } from '../../web/identity.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { requireList } from './access.ts';
import { anchorOf, listPage } from './list-page.ts';
import { pathOf } from './lists.ts';
import { nextGame, offersTo, type Again } from './runs.ts';

const NOT_ON_OFFER = msg('This list can’t be played that way. Choose one of these games.');
const AGAIN: readonly Again[] = ['missed', 'no'];

/** For anyone who has a list's link. */
export function playRoutes(core: Core): Router {
  const router = Router();

  router.get('/lists/:token', async (req, res) => {
    await render(res, await listPage(core, req, await requireList(core, req)));
  });

  router.post('/lists/:token/play', async (req, res) => {
    const list = await requireList(core, req);
    const definition = findGame(field(req, 'kind'));
    const evil = field(req, 'preset') === 'evil';
    const offers = definition ? await offersTo(core, req.user?.id, list, definition) : [];
    const offer = offers.find((each) => each.offer.evil === evil)?.offer;
    if (!offer) return renderRefused(res, await listPage(core, req, list, NOT_ON_OFFER));

    const { id: userId } = await ensureUser(res, core);
    await core.limits.spend('newGamesByUser', userId);
    const again = AGAIN.find((each) => each === field(req, 'again')) ?? 'all';
    const id = await nextGame(core, list, { userId, token: list.token, offer }, again);
    seeOther(res, id ? `/games/${id}` : `${pathOf(list)}#${anchorOf(offer)}`);
  });

  // Where a refused form leaves the browser.
  for (const form of ['play', 'copy'] as const)
    router.get(`/lists/:token/${form}`, async (req, res) => {
      seeOther(res, pathOf(await requireList(core, req)));
    });

  return router;
}
