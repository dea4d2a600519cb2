// Setting an assignment, changing it and deleting it.
import { Router, type Request } from 'express';
import type { Core } from '../../core/index.ts';
import type { Refusal } from '../../engine/result.ts';
import { findGame } from '../../games/registry.ts';
import { HttpError, noSuchPage } from '../../web/http-error.ts';
import { playerOf } from '../../web/identity.ts';
import type { Page } from '../../web/page.ts';
import { languageInForm, languageOnShow } from '../../web/puzzle-language.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field, queryField } from '../../web/request.ts';
import { clubPath, requireLeader, type ClubSeen } from '../clubs/index.ts';
import { findList, listsOf } from '../lists/index.ts';
import { assignmentPath, requireAssignment } from './assignments.ts';
import { changePage } from './change-page.ts';
import { gamesForm, wordsForm } from './form-page.ts';
import { leadersList, planFor, readDue, type Wishes } from './plans.ts';
import { deleteAssignment } from './removal.ts';
import { setMissedAgain } from './repeats.ts';
import { inView, readView } from './report-page.ts';
import { changeDue, setAssignment } from './setting.ts';

function wishesIn(req: Request, read: typeof field, language: string): Wishes {
  return {
    language,
    list: read(req, 'list'),
    kind: read(req, 'kind'),
    games: read(req, 'games'),
    preset: read(req, 'preset'),
    due: read(req, 'due'),
    hints: read(req, 'hints'),
  };
}

export function settingRoutes(core: Core): Router {
  const router = Router();

  /** The form for games if a game is named without a list, and otherwise the form for words. */
  async function formFor(
    req: Request,
    club: ClubSeen,
    wishes: Wishes,
    refusal?: Refusal,
  ): Promise<Page> {
    const game = wishes.list === '' ? findGame(wishes.kind) : undefined;
    if (game) return gamesForm({ club, wishes, refusal }, game);

    const lists = await listsOf(core, playerOf(req).id);
    const named = wishes.list === '' ? null : await leadersList(core, club.id, wishes.list);
    if (!named && wishes.list !== '' && !refusal) throw noSuchPage();
    const latest = lists[0];
    const list = named ?? (latest ? await findList(core, latest.token) : null);
    const leaders = await core.db.clubMember.count({ where: { clubId: club.id, leader: true } });
    return wordsForm({ club, wishes, refusal }, list, lists, leaders > 1);
  }

  router.get('/clubs/:id/assignments/new', async (req, res) => {
    const club = await requireLeader(core, req, req.params.id);
    await render(res, await formFor(req, club, wishesIn(req, queryField, languageOnShow(req))));
  });

  router.post('/clubs/:id/assignments', async (req, res) => {
    const club = await requireLeader(core, req, req.params.id);
    const [userId, wishes] = [playerOf(req).id, wishesIn(req, field, languageInForm(req))];
    await core.limits.spend('assignmentsByUser', userId);
    const plan = await planFor(core, club.id, wishes);
    const id = plan.ok ? await setAssignment(core, userId, plan.value) : plan;
    if (!id.ok) return renderRefused(res, await formFor(req, club, wishes, id));
    seeOther(res, assignmentPath(id.value));
  });

  router.post('/assignments/:id/again', async (req, res) => {
    const { assignment, userId } = await requireAssignment(core, req, 'leaders');
    const view = readView(req);
    await core.limits.spend('assignmentsByUser', userId);
    const id = await setMissedAgain(core, userId, assignment);
    if (!id.ok) throw new HttpError(422, id.reason);
    seeOther(res, inView(assignmentPath(id.value ?? assignment.id), view));
  });

  router.get('/assignments/:id/change', async (req, res) => {
    const { assignment } = await requireAssignment(core, req, 'leaders');
    await render(res, changePage(assignment, assignment.due ?? ''));
  });

  router.post('/assignments/:id/change', async (req, res) => {
    const { assignment, userId } = await requireAssignment(core, req, 'leaders');
    const due = readDue(field(req, 'due'));
    if (!due.ok) return renderRefused(res, changePage(assignment, field(req, 'due'), due));
    await changeDue(core, userId, assignment, due.value);
    seeOther(res, assignmentPath(assignment.id));
  });

  router.post('/assignments/:id/delete', async (req, res) => {
    const { assignment, userId } = await requireAssignment(core, req, 'leaders');
    await deleteAssignment(core, userId, assignment);
    seeOther(res, clubPath(assignment.clubId));
  });

  return router;
}
