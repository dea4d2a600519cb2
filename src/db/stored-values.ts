import type { Database } from './client.ts';
import { newSecret } from './ids.ts';

/** Made by whichever instance asks first, and shared by all from then on. */
export async function storedValue(
  db: Database,
  key: string,
  make: () => string | Promise<string>,
): Promise<string> {
  const found = await db.setting.findUnique({ where: { key } });
  if (found) return found.value;
  await db.$executeRaw`
    INSERT INTO "Setting" ("key", "value") VALUES (${key}, ${await make()}) ON CONFLICT DO NOTHING`;
  return (await db.setting.findUniqueOrThrow({ where: { key } })).value;
}

export function storedSecret(db: Database, key: string): Promise<string> {
  return storedValue(db, key, newSecret);
}
