import { OperatorError, type Config } from '../config.ts';
import { RESET_MINUTES } from '../services/accounts/resets.ts';
import { openServices, type Services } from '../services/index.ts';
import { requireDatabase } from './sqlite-files.ts';

async function withServices<T>(
  config: Config,
  work: (services: Services) => Promise<T>,
): Promise<T> {
  if (config.database.provider === 'sqlite') requireDatabase(config.database.file);
  // These commands deal no puzzle, so they have no use for random.org.
  const services = await openServices({ ...config, randomSource: 'local' });
  try {
    return await work(services);
  } finally {
    await services.close();
  }
}

const noAccount = (email: string): OperatorError =>
  new OperatorError(`No account has the address ${email}.`);

export async function resetPassword(config: Config, email: string): Promise<void> {
  const link = await withServices(config, ({ resets }) => resets.createLink(email));
  if (!link) throw noAccount(email);
  console.log(`Give this link to ${email}. It works once, for ${RESET_MINUTES} minutes.\n${link}`);
}

export async function deleteUser(config: Config, email: string): Promise<void> {
  if (!(await withServices(config, ({ removal }) => removal.removeByEmail(email))))
    throw noAccount(email);
  console.log(`Deleted ${email}.`);
}
