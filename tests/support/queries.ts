import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { postgresUrl } from './database.ts';

const statements = Object.getPrototypeOf(new Sqlite(':memory:').prepare('SELECT 1'));

/** How many statements the database runs for some work. */
export async function queriesIn(work) {
  const spies = postgresUrl
    ? [vi.spyOn(pg.Client.prototype, 'query')]
    : ['all', 'run'].map((method) => vi.spyOn(statements, method));
  await work();
  const texts = spies.flatMap(({ mock }) =>
    mock.calls.map(([sql], call) => mock.contexts[call].source ?? sql.text ?? sql),
  );
  for (const spy of spies) spy.mockRestore();
  // The site’s settings are read at most once a second, whatever the page.
  return texts.filter((text) => !/Setting/.test(text)).length;
}
