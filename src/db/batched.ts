import { join, type Sql } from '@prisma/client/runtime/client';
import DataLoader from 'dataloader';

/** Each size of batch is another statement for SQLite to keep compiled. */
const LARGEST_BATCH = 32;

/** Gathers the calls of one turn of the event loop. `work` answers them in their order. */
export function gathered<Call, Answer>(
  work: (calls: readonly Call[]) => Promise<Answer[]>,
): (call: Call) => Promise<Answer> {
  const loader = new DataLoader(work, {
    cache: false,
    maxBatchSize: LARGEST_BATCH,
    batchScheduleFn: (run) => setImmediate(run),
  });
  return (call) => loader.load(call);
}

/**
 * Looks rows up by key, with one query for all the requests that ask in one turn of the event loop.
 * On a busy server that saves queries, and the requests go on to run the same code one after another,
 * while the processor still has it cached. Nothing is remembered, so no answer is ever stale.
 */
export function batched<Row>(
  query: (keys: Sql) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): (key: string) => Promise<Row[]> {
  return gathered(async (keys) => {
    const rows = await query(join(keys));
    return keys.map((key) => rows.filter((row) => keyOf(row) === key));
  });
}
