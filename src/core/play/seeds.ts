import { createHmac } from 'node:crypto';
import type { Logger } from 'pino';
import type { Config } from '../../config.ts';
import { newSecret } from '../../db/ids.ts';
import { RandomOrg } from './random-org.ts';

/** Where each new puzzle's seed comes from. */
export interface Seeds {
  next: () => string;
  close: () => Promise<void>;
}

/** Keyed by our own secret, so whoever sees or even chooses the numbers learns nothing of the seed. */
export function mix(secret: string, numbers: readonly number[]): string {
  return createHmac('sha256', secret).update(numbers.join()).digest('hex');
}

export function openSeeds(
  { randomSource, randomOrgContact, baseUrl }: Config,
  log: Logger,
  address = 'https://www.random.org',
  local = newSecret,
): Seeds {
  if (randomSource === 'local') return { next: local, close: () => Promise.resolve() };

  // random.org asks for a way to reach whoever runs a client.
  const contact = [baseUrl && `+${baseUrl.href}`, randomOrgContact].filter(Boolean).join('; ');
  const source = new RandomOrg(address, contact ? `Parlour (${contact})` : 'Parlour', log);
  return { next: () => mix(local(), source.draw()), close: () => source.close() };
}
