// What leaders do about one person.
import { Router, type Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { checkAccountName } from '../../core/identity/names.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { Core } from '../../core/index.ts';
import { digest, newId } from '../../db/ids.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { sessionToken } from '../../web/middleware/sessions.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { makeLeader } from './clubs.ts';
import { sheetCameFrom } from './leader-page.ts';
import { leadOf, type Lead } from './leading.ts';
import { renameMember } from './members.ts';
import { peoplePath, personPath, rosterOf, type Person } from './membership.ts';
import { done } from './notices.ts';
import { sheetPath } from './open-sheets.ts';
import { mayRelease, NO_RELEASE, personPage } from './person-page.ts';
import { releaseToken, setRelease } from './releases.ts';

export function personRoutes(core: Core): Router {
  const router = Router();

  async function about(req: Request<{ id: string; user: string }>): Promise<[Lead, Person]> {
    const lead = await leadOf(core, req);
    const person = (await rosterOf(core, lead.club.id)).find(({ id }) => id === req.params.user);
    if (!person || person.id === lead.userId) throw noSuchPage();
    return [lead, person];
  }

  router.get('/clubs/:id/people/:user', async (req, res) => {
    await render(res, await personPage(req, ...(await about(req))));
  });

  router.post('/clubs/:id/people/:user', async (req, res) => {
    const [[lead, person], name] = [await about(req), checkAccountName(field(req, 'name'))];
    if (!person.isPrivate) throw noSuchPage();
    const renamed = name.ok ? await renameMember(lead, person.id, name.value) : name;
    const sheet = sheetCameFrom(req);
    const next = sheet ? sheetPath(lead.club.id, sheet) : peoplePath(lead.club.id);
    if (renamed.ok) seeOther(res, next, done('renamed'));
    else await renderRefused(res, await personPage(req, lead, person, renamed));
  });

  router.post('/clubs/:id/people/:user/leader', async (req, res) => {
    const [lead, { id }] = await about(req);
    await makeLeader(lead, id);
    seeOther(res, peoplePath(lead.club.id), done('promoted'));
  });

  router.post('/clubs/:id/people/:user/release', async (req, res) => {
    const [lead, { id }] = await about(req);
    if (!(await mayRelease(req, lead))) throw new NotAllowed(NO_RELEASE);
    const ticket = digest(field(req, 'ticket') || newId()).slice(0, 16);
    const token = releaseToken(sessionToken(req) ?? '', id, ticket);
    await setRelease(lead, id, { token, vouched: can(req.user, 'administer') });
    seeOther(res, personPath(lead.club, id), { ticket });
  });

  router.post('/clubs/:id/people/:user/keep', async (req, res) => {
    const [lead, { id }] = await about(req);
    await setRelease(lead, id, null);
    seeOther(res, personPath(lead.club, id), done('withdrawn'));
  });

  return router;
}
