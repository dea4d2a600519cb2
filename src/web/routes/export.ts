import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify/sync';
import { Router } from 'express';
import { RESIGN } from '../../engine/referee.ts';
import { dayOf } from '../../services/calendar.ts';
import type { ExportedGame } from '../../services/history/export.ts';
import type { Services } from '../../services/index.ts';
import { requireUser } from '../identity.ts';
import { timeZoneOf } from '../request.ts';

const COLUMNS = [
  'id',
  'date',
  'game',
  'preset',
  'mode',
  'result',
  'score',
  'moves',
  'custom',
  'assisted',
  'players',
  'log',
];
/** Excel holds 32,767 characters in a cell, and spills the rest into new rows. */
const LONGEST_CELL = 32_000;

async function* asJson(games: AsyncIterable<ExportedGame>): AsyncGenerator<string> {
  let separator = '';
  yield '{"format":1,"games":[';
  for await (const game of games) {
    yield `${separator}\n${JSON.stringify(game)}`;
    separator = ',';
  }
  yield '\n]}\n';
}

function csvRow(game: ExportedGame, timeZone: string): unknown[] {
  const own = game.moves.filter(({ seat, move }) => seat === game.seat && move !== RESIGN);
  // Numbered, so that a spreadsheet never takes a lone move such as 0135 for a number.
  const log = own.map(({ move }, index) => `#${index + 1} ${move}`).join(' ');
  return [
    game.id,
    dayOf(game.startedAt, timeZone),
    game.kind,
    game.preset,
    game.mode,
    game.status,
    game.score,
    own.length,
    game.custom ? 'yes' : 'no',
    game.assisted ? 'yes' : 'no',
    game.players.join(' / '),
    log.length > LONGEST_CELL ? `${log.slice(0, LONGEST_CELL)}…` : log,
  ];
}

async function* asCsv(
  games: AsyncIterable<ExportedGame>,
  timeZone: string,
): AsyncGenerator<string> {
  const options = {
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_string: true,
  } as const;
  // The byte order mark is what tells Excel that this is UTF-8.
  yield stringify([COLUMNS], { record_delimiter: 'windows', bom: true });
  for await (const game of games) yield stringify([csvRow(game, timeZone)], options);
}

export function exportRoutes({ history, limits }: Services): Router {
  const router = Router();
  for (const [extension, format] of Object.entries({ json: asJson, csv: asCsv })) {
    router.get(`/profile/export.${extension}`, async (req, res) => {
      const user = requireUser(req);
      await limits.spend('exportsByUser', user.id);
      res.attachment(`parlour-history.${extension}`).set('Cache-Control', 'no-store');
      try {
        await pipeline(format(history.export(user), timeZoneOf(req)), res);
      } catch (error) {
        const cancelled = (error as NodeJS.ErrnoException).code === 'ERR_STREAM_PREMATURE_CLOSE';
        if (!cancelled) throw error;
      }
    });
  }
  return router;
}
