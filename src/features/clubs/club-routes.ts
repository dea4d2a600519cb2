import { Router } from 'express';
import { can } from '../../core/identity/can.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { signUpPath } from '../../web/access.ts';
import { notOneOf } from '../../web/http-error.ts';
import { LoginNeeded, playerOf } from '../../web/identity.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { clubPage, clubsPage } from './club-pages.ts';
import { checkClubName, createClub, renameClub, withdraw } from './clubs.ts';
import { deletePage } from './confirm-pages.ts';
import { deleteClub } from './deletion.ts';
import { setInvitation } from './invitations.ts';
import { leadOf } from './leading.ts';
import { clubPath, peoplePath, requireClub } from './membership.ts';
import { done } from './notices.ts';
import { peoplePage } from './people-page.ts';

const INVITATION_STATES = ['on', 'new', 'off'] as const;

export function clubRoutes(core: Core): Router {
  const router = Router();

  router.get('/clubs', async (req, res) => {
    const { user } = req;
    if (user?.homeClubId) return seeOther(res, clubPath(user.homeClubId));
    if (user && can(user, 'join a club')) return render(res, await clubsPage(core, req, user));
    const path = signUpPath(req, '/clubs');
    if (!path) throw new LoginNeeded('/clubs');
    seeOther(res, path);
  });

  router.post('/clubs', async (req, res) => {
    const { user } = req;
    if (!user || can(user, 'sign up')) throw new LoginNeeded('/clubs');
    if (!can(user, 'lead a club'))
      throw new NotAllowed(msg('Only someone with an account of their own can lead a club.'));
    const name = checkClubName(field(req, 'name'));
    if (!name.ok) return renderRefused(res, await clubsPage(core, req, user, name));
    seeOther(res, clubPath(await createClub(core, user.id, name.value, field(req, 'ticket'))));
  });

  router.get('/clubs/:id', async (req, res) => {
    await render(res, await clubPage(core, req, await requireClub(core, req, req.params.id)));
  });

  router.post('/clubs/:id/name', async (req, res) => {
    const [lead, name] = [await leadOf(core, req), checkClubName(field(req, 'name'))];
    if (!name.ok) return renderRefused(res, await peoplePage(req, lead, name));
    await renameClub(lead, name.value);
    seeOther(res, peoplePath(lead.club.id), done('renamed'));
  });

  // A refused form leaves its address in the address bar.
  router.get('/clubs/:id/name', async (req, res) => {
    seeOther(res, peoplePath((await leadOf(core, req)).club.id));
  });

  router.post('/clubs/:id/invitation', async (req, res) => {
    const lead = await leadOf(core, req);
    const to = INVITATION_STATES.find((state) => state === field(req, 'turn'));
    if (!to) throw notOneOf('turn', INVITATION_STATES);
    await setInvitation(lead, to);
    seeOther(res, `${peoplePath(lead.club.id)}#invitation`);
  });

  router.post('/clubs/:id/step-down', async (req, res) => {
    const { id } = await requireClub(core, req, req.params.id);
    await withdraw(core, id, playerOf(req).id, 'step down');
    seeOther(res, clubPath(id), done('steppedDown'));
  });

  router.post('/clubs/:id/leave', async (req, res) => {
    const { id } = await requireClub(core, req, req.params.id);
    if (!can(req.user, 'manage themselves'))
      throw new NotAllowed(msg('Ask a leader of your club if you want to leave it.'));
    await withdraw(core, id, playerOf(req).id, 'leave');
    seeOther(res, '/clubs', done('left'));
  });

  router.get('/clubs/:id/delete', async (req, res) => {
    await render(res, await deletePage(req, await leadOf(core, req)));
  });

  router.post('/clubs/:id/delete', async (req, res) => {
    const lead = await leadOf(core, req);
    if (await deleteClub(lead, field(req, 'seal'))) return seeOther(res, '/clubs', done('deleted'));
    const error = msg(
      'Nothing was deleted, because the members have changed. Check this list first.',
    );
    await renderRefused(res, await deletePage(req, lead, error));
  });

  return router;
}
