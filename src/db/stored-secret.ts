import type { Database } from './client.ts';
import { newSecret } from './ids.ts';

/** Made by whichever instance asks first, and shared by all. */
export async function storedSecret(db: Database, key: string): Promise<string> {
  await db.$executeRaw`
    INSERT INTO "Setting" ("key", "value") VALUES (${key}, ${newSecret()}) ON CONFLICT DO NOTHING`;
  return (await db.setting.findUniqueOrThrow({ where: { key } })).value;
}
