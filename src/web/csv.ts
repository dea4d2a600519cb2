// A table of people's own text, as a file for a spreadsheet.
import { stringify } from 'csv-stringify/sync';
import type { Response } from 'express';

const ROWS = { record_delimiter: 'windows' } as const;

/** The byte order mark is what tells Excel that this is UTF-8. */
export function csvHeader(columns: string[], bom = true): string {
  return stringify([columns], { ...ROWS, bom });
}

/** No cell can be taken for a formula. */
export function csvRows(rows: unknown[][]): string {
  return stringify(rows, { ...ROWS, escape_formulas: true, quoted_string: true });
}

/** The file is named from the title's words alone, which every file system takes. */
export function sendCsv(res: Response, title: string, csv: string): void {
  const name = title.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join('-') ?? 'list';
  res.attachment(`${name}.csv`).set('Cache-Control', 'no-store').send(csv);
}
