import { dayOf } from '../../core/calendar.ts';
import type { Context } from '../../core/context.ts';
import type { ExportedRows } from '../../core/handlers.ts';
import type { User } from '../../core/identity/user.ts';
import { isPlayed } from '../../engine/referee.ts';
import { csvHeader, csvRows } from '../../web/csv.ts';
import { exportUser } from './export-user.ts';
import { exportGames, type ExportedGame } from './export.ts';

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

async function* jsonField(name: string, rows: ExportedRows): AsyncGenerator<string> {
  let separator = '';
  yield `,"${name}":[`;
  for await (const row of rows) {
    yield `${separator}\n${JSON.stringify(row)}`;
    separator = ',';
  }
  yield '\n]';
}

async function* asJson(context: Context, user: User): AsyncGenerator<string> {
  yield '{"format":1';
  yield* jsonField('games', exportGames(context, user));
  yield `,"user":${JSON.stringify(await exportUser(context, user.id))}`;
  for (const feature of context.handlers)
    for (const [name, rows] of Object.entries(feature.exportOf?.(user.id) ?? {}))
      yield* jsonField(name, rows);
  yield '}\n';
}

function csvRow(game: ExportedGame, timeZone: string): unknown[] {
  const own = game.moves.filter(({ seat, move }) => seat === game.seat && isPlayed(move));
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

async function* asCsv(context: Context, user: User, timeZone: string): AsyncGenerator<string> {
  yield csvHeader(COLUMNS);
  for await (const game of exportGames(context, user)) yield csvRows([csvRow(game, timeZone)]);
}

/** By the file's extension. */
export const EXPORT_FORMATS = { json: asJson, csv: asCsv };
