import type { Request } from 'express';
import { z } from 'zod';
import { games } from '../games/registry.ts';
import { RESULTS, SORTS, type HistoryQuery } from '../services/history/history.ts';
import { HttpError } from './http-error.ts';

const LAST_PAGE = 100_000;

const oneOf = <const T extends string>(name: string, values: readonly T[]) =>
  z.enum(values, `“${name}” must be one of these: ${values.join(', ')}.`);
const pageError = `“page” must be a whole number from 1 to ${LAST_PAGE}.`;

const querySchema = z.object({
  game: oneOf(
    'game',
    games.map((game) => game.kind),
  ).optional(),
  result: oneOf('result', RESULTS).optional(),
  sort: oneOf('sort', SORTS).default('date'),
  dir: oneOf('dir', ['asc', 'desc']).default('desc'),
  page: z.coerce
    .number(pageError)
    .int(pageError)
    .min(1, pageError)
    .max(LAST_PAGE, pageError)
    .default(1),
});

export function historyQuery(req: Request): HistoryQuery {
  const given = Object.entries(req.query).filter(([, value]) => value !== '');
  const { data, error } = querySchema.safeParse(Object.fromEntries(given));
  if (error) throw new HttpError(400, error.issues.map((issue) => issue.message)[0] ?? '');
  return data;
}

/** Each sortable column's `aria-sort`, and the query that its heading links to. */
export function sortings(
  query: HistoryQuery,
): Record<string, { order: string | null; query: object }> {
  const entries = SORTS.map((sort) => {
    const current = sort === query.sort;
    const ascending = current ? query.dir === 'desc' : sort === 'game';
    const order = current ? `${query.dir}ending` : null;
    return [
      sort,
      { order, query: { ...query, sort, dir: ascending ? 'asc' : 'desc', page: undefined } },
    ] as const;
  });
  return Object.fromEntries(entries);
}
