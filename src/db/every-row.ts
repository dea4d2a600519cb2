/** Yields rows that are too many to hold. `read` gives the next few after `last`, and none at the end. */
export async function* everyRow<Row>(read: (last?: Row) => Promise<Row[]>): AsyncGenerator<Row> {
  for (let rows = await read(); rows.length > 0; rows = await read(rows.at(-1))) {
    yield* rows;
    // SQLite answers without giving other requests a turn.
    await new Promise(setImmediate);
  }
}
