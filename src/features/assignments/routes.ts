import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import { resultsOfMember } from '../../db/assignment-queries.ts';
import { render, seeOther } from '../../web/render.ts';
import { todayFor } from '../../web/request.ts';
import { assignmentPath, isSetFor, requireAssignment, tasksOf } from './assignments.ts';
import { nextGame } from './playing.ts';
import { repeatFor } from './repeats.ts';
import { reportPage } from './report-page.ts';
import { readReport } from './report.ts';
import { summaryPage } from './summary-page.ts';

export function assignmentRoutes(core: Core): Router {
  const { db, limits, now } = core;
  const router = Router();

  router.get('/assignments/:id', async (req, res) => {
    const { assignment, club, userId } = await requireAssignment(core, req, 'anyone');
    if (club.leader) {
      const report = await readReport(db, assignment);
      return render(res, reportPage(req, club, report, await repeatFor(db, report)));
    }
    const tasks = (await tasksOf(db, assignment.id)).filter((task) => isSetFor(task, userId));
    const results = await resultsOfMember(db, assignment.id, userId);
    const today = todayFor(req, now());
    await render(res, summaryPage({ assignment, club, tasks, results, today }));
  });

  router.post('/assignments/:id/play', async (req, res) => {
    const { assignment, userId } = await requireAssignment(core, req, 'anyone');
    await limits.spend('newGamesByUser', userId);
    const id = await nextGame(core, userId, assignment);
    seeOther(res, id ? `/games/${id}` : assignmentPath(assignment.id));
  });

  // A refused form, or a login, leaves a form's address in the address bar.
  router.get('/assignments/:id/:form', (req, res) =>
    seeOther(res, assignmentPath(encodeURIComponent(req.params.id))),
  );

  return router;
}
