import { stringify } from 'csv-stringify/sync';
import { dayOf } from '../../core/calendar.ts';
import { isPlayed } from '../../engine/referee.ts';
import type { ExportedGame } from './export.ts';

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

/** By the file's extension. */
export const EXPORT_FORMATS = { json: asJson, csv: asCsv };
