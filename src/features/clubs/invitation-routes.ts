// The invited person's side. `/join` leads here, and so does the invitation's link.
import { Router, type Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { LimitReached } from '../../core/limits.ts';
import { msg } from '../../engine/message.ts';
import { signUpPath } from '../../web/access.ts';
import { LoginNeeded } from '../../web/identity.ts';
import { template, withQuery } from '../../web/page.ts';
import { render, seeOther } from '../../web/render.ts';
import { clientAddress } from '../../web/request.ts';
import { guess, readCode } from '../cards/index.ts';
import { accept, invitationPath, invitingClub, noSuchInvitation } from './invitations.ts';
import { clubPath, clubsOf } from './membership.ts';

const invited = template<{
  name: string;
  path: string;
  /** Null for someone who must log in first. */
  joiner: string | null;
  loginPath: string;
  signUpPath: string | null;
}>('clubs/invited');

export function invitationRoutes(core: Core): Router {
  const router = Router();

  async function invitationIn(
    req: Request<{ code: string }>,
  ): Promise<{ id: string; name: string; code: string }> {
    if (!can(req.user, 'see strangers'))
      throw new NotAllowed(
        msg('Your login card belongs to your own club, so you can’t join another.'),
      );
    const code = readCode(req.params.code);
    if (!code.ok) throw noSuchInvitation();
    const tried = await guess(core, clientAddress(req), () => invitingClub(core, code.value));
    if ('slowed' in tried) throw tried.slowed ? new LimitReached(1) : noSuchInvitation();
    return { ...tried.found, code: code.value };
  }

  router.get('/join/club/:code', async (req, res) => {
    const [{ user }, { id, name, code }] = [req, await invitationIn(req)];
    if (user && (await clubsOf(core, user.id)).some((club) => club.id === id))
      return seeOther(res, clubPath(id));
    const path = invitationPath(code);
    const main = invited({
      name,
      path,
      joiner: user && can(user, 'join a club') ? user.name : null,
      loginPath: withQuery('/login', { next: path }),
      signUpPath: signUpPath(req, path),
    });
    await render(res, { title: msg('Join {name}', { name }), main, unlisted: true });
  });

  router.post('/join/club/:code', async (req, res) => {
    const [{ user }, { id, code }] = [req, await invitationIn(req)];
    if (!user || !can(user, 'join a club')) throw new LoginNeeded(invitationPath(code));
    await core.limits.spend('clubChangesByUser', user.id);
    await accept(core, user.id, id, code);
    seeOther(res, clubPath(id));
  });

  return router;
}
