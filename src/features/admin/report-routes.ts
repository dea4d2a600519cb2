// The page on which a player reports a name.
import { Router, type Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { mayMeet } from '../../core/identity/circles.ts';
import { namesApart, shownName } from '../../core/identity/names.ts';
import type { Core } from '../../core/index.ts';
import { msg, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { hiddenFields, type HiddenField } from '../../web/forms.ts';
import { HttpError } from '../../web/http-error.ts';
import { ensureUser } from '../../web/identity.ts';
import { template } from '../../web/page.ts';
import { render, seeOther } from '../../web/render.ts';
import { clientAddress, field, localPath, queryField } from '../../web/request.ts';
import { report } from './reports.ts';
import { userPath } from './subjects.ts';

/** More than any page shows. */
const MOST_NAMES = 60;
const NO_SUCH_NAME = msg('That name has changed or gone, so there is nothing to report.');

interface Candidate {
  id: string;
  name: Name;
  reported: boolean;
  /** For an admin, who can deal with it at once. */
  adminPath: string | null;
}

const reportPart = template<{
  candidates: Candidate[];
  fields: HiddenField[];
  thanked: boolean;
  next: string;
}>('admin/report');

const idsIn = (text: string): string[] => text.split(' ', MOST_NAMES);

/** Those of these users whose names the viewer could report, in the order given. */
async function candidatesAmong(
  { db }: Core,
  { user }: Request,
  ids: string[],
): Promise<Candidate[]> {
  const found = await db.user.findMany({
    where: { id: { in: ids }, removedAt: null },
    select: { id: true, name: true, reports: { where: { reporterId: user?.id ?? '' } } },
  });
  if (!(await mayMeet(db, user?.id, ids))) return [];
  const named = found
    .filter(({ name }) => typeof shownName(name) === 'string')
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  const names = namesApart(named.map(({ name }) => name));
  return named
    .map(({ id, name, reports }, index) => ({
      id,
      name: at(names, index),
      reported: reports.some((each) => each.name === name),
      adminPath: can(user, 'administer') ? userPath(id) : null,
    }))
    .filter(({ id }) => id !== user?.id);
}

export function reportRoutes(core: Core): Router {
  const router = Router();

  router.get('/report', async (req, res) => {
    const [among, next] = [queryField(req, 'among'), localPath(queryField(req, 'next'))];
    const main = reportPart({
      candidates: await candidatesAmong(core, req, idsIn(among)),
      fields: hiddenFields({ among, next }),
      thanked: queryField(req, 'sent') !== '',
      next,
    });
    await render(res, { title: msg('Report a name'), unlisted: true, main });
  });

  router.post('/report', async (req, res) => {
    const [candidate] = await candidatesAmong(core, req, [field(req, 'user')]);
    if (!candidate) throw new HttpError(422, NO_SUCH_NAME);
    if (!candidate.reported) {
      await core.limits.spend('reportsByAddress', clientAddress(req));
      const { id } = await ensureUser(res, core);
      await core.limits.spend('reportsByUser', id);
      await report(core, id, candidate.id);
    }
    const among = idsIn(field(req, 'among')).join(' ');
    seeOther(res, '/report', { among, next: localPath(field(req, 'next')), sent: 1 });
  });

  return router;
}
