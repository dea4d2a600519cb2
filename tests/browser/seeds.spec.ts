import { expect, test } from '@playwright/test';
import { startServer } from '../../scripts/server-process.ts';
import { Client } from '../support/client.ts';
import { emptyDatabase } from '../support/database.ts';
import { seededBy } from './support/seeded-server.ts';

async function firstRack(label) {
  const database = await emptyDatabase(null);
  const server = await startServer({ ...database.settings, ...seededBy(label) });
  try {
    const ann = new Client(server.url);
    return (await ann.get(await ann.start('adagrams'))).read('[data-rack]');
  } finally {
    await server.stop();
    database.remove();
  }
}

test('a seeded server’s deals follow from its label', async () => {
  const [first, again, other] = await Promise.all(['a', 'a', 'b'].map(firstRack));
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});
