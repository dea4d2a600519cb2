// What only a club's leaders may see of an assignment, besides the report's own page.
import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import { sendCsv } from '../../web/csv.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { playerOf } from '../../web/identity.ts';
import { languageOf, render } from '../../web/render.ts';
import { queryField, queryNumber } from '../../web/request.ts';
import { openStream } from '../../web/stream.ts';
import { clubTopic, rosterOf } from '../clubs/index.ts';
import { replayPage } from '../play/index.ts';
import { assignmentPath, assignmentTopic, requireAssignment } from './assignments.ts';
import { titleOf } from './labels.ts';
import { reportCsv } from './report-csv.ts';
import { inView, readView } from './report-page.ts';
import { readReport } from './report.ts';

/** However many members are moving, a leader's page is fetched no more often than this. */
const REFRESH_GAP_MS = 1500;

export function reportRoutes(core: Core): Router {
  const { announcements, db, limits, store, streams } = core;
  const router = Router();

  router.get('/assignments/:id/report.csv', async (req, res) => {
    const { assignment, userId } = await requireAssignment(core, req, 'leaders');
    await limits.spend('exportsByUser', userId);
    const csv = reportCsv(await readReport(db, assignment));
    sendCsv(res, `${languageOf(req).text(titleOf(assignment))} report`, csv);
  });

  router.get('/assignments/:id/events', async (req, res) => {
    const { id: userId } = playerOf(req);
    const { assignment, club } = await requireAssignment(core, req, 'leaders');
    const topic = assignmentTopic(assignment.id);
    openStream(
      res,
      (listener) => {
        const stops = [
          streams.watch(userId, req.session?.id ?? '', topic, listener),
          announcements.subscribe(clubTopic(club.id), () => listener.changed()),
        ];
        return () => stops.forEach((stop) => stop());
      },
      REFRESH_GAP_MS,
    );
  });

  router.get('/assignments/:id/replay/:member/:number', async (req, res) => {
    const { assignment, club } = await requireAssignment(core, req, 'leaders');
    const { member, number } = req.params;
    const person = (await rosterOf(core, club.id)).find(({ id }) => id === member);
    if (!person || person.leader || !/^\d{1,4}$/.test(number)) throw noSuchPage();
    const played = await db.assignedGame.findFirst({
      where: { assignmentId: assignment.id, userId: person.id, position: Number(number) },
    });
    const game = played && (await store.loadFor(person.id, played.gameId));
    if (!game) throw noSuchPage();

    const log = await store.log(game.row.id);
    const step = queryField(req, 'move') ? queryNumber(req, 'move', 0, log.length) : log.length;
    const [report, view, { name }] = [assignmentPath(assignment.id), readView(req), person];
    const page = replayPage(game, log, step, {
      path: inView(`${report}/replay/${person.id}/${number}`, view),
      note:
        game.ownSeat.status === 'playing'
          ? msg(
              '<b><bdi>{name}</bdi></b> is still playing. Below, “you” means <bdi>{name}</bdi>.',
              {
                name,
              },
            )
          : msg('<b><bdi>{name}</bdi></b> played this. Below, “you” means <bdi>{name}</bdi>.', {
              name,
            }),
      back: { label: msg('Back to the report'), path: inView(report, view) },
    });
    await render(res, page);
  });

  return router;
}
