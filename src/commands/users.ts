import { openParlour } from '../app.ts';
import { siteAddress, type Config } from '../config.ts';
import { NotAllowed } from '../core/identity/not-allowed.ts';
import type { Core } from '../core/index.ts';
import { accountWith, RESET_MINUTES } from '../features/accounts/index.ts';
import { makeAdmin, Moderation } from '../features/admin/index.ts';
import { clearSecondStep } from '../features/second-step/index.ts';
import { OperatorError } from '../operator-error.ts';
import { englishLanguage } from '../web/language.ts';
import { requireDatabase } from './sqlite-files.ts';

async function withCore<T>(config: Config, work: (core: Core) => Promise<T>): Promise<T> {
  if (config.database.provider === 'sqlite') requireDatabase(config.database.file);
  // These commands deal no puzzle, so they have no use for random.org.
  const parlour = await openParlour({ ...config, randomSource: 'local' });
  try {
    return await work(parlour.core);
  } catch (error) {
    throw error instanceof NotAllowed ? new OperatorError(error.message) : error;
  } finally {
    await parlour.close();
  }
}

async function requireAccount(core: Core, email: string): Promise<string> {
  const id = await accountWith(core, email);
  if (!id) throw new OperatorError(`No account has the address ${email}.`);
  return id;
}

/** A command's own HOST and PORT need not be the server's. */
function noteGuessedAddress(config: Config): void {
  if (config.baseUrl) return;
  console.log(
    `BASE_URL is not set, so ${siteAddress(config)} is a guess. If the site is elsewhere, change that part.`,
  );
}

export async function resetPassword(config: Config, email: string): Promise<void> {
  const path = await withCore(config, async (core) => {
    const id = await requireAccount(core, email);
    return new Moderation(core, null, id).resetPath();
  });
  const link = `${siteAddress(config)}${path}`;
  console.log(`Give this link to ${email}. It works once, for ${RESET_MINUTES} minutes.\n${link}`);
  noteGuessedAddress(config);
}

export async function makeAdminOf(config: Config, email: string): Promise<void> {
  await withCore(config, async (core) => {
    const id = await requireAccount(core, email);
    await makeAdmin(core, id);
  });
  console.log(`${email} is an admin. Their page is ${siteAddress(config)}/admin`);
  noteGuessedAddress(config);
}

export async function clearStepOf(config: Config, email: string): Promise<void> {
  const wasOn = await withCore(config, async (core) => {
    const id = await requireAccount(core, email);
    return clearSecondStep(core, null, id);
  });
  console.log(
    wasOn
      ? `Cleared the second step of ${email}. Their password alone now logs them in.`
      : `${email} has no second step, so nothing was changed.`,
  );
}

export async function deleteUser(config: Config, email: string): Promise<void> {
  const warnings = await withCore(config, async (core) => {
    const id = await requireAccount(core, email);
    const found = await core.removal.warnings(id);
    await new Moderation(core, null, id).delete();
    return found;
  });
  console.log(`Deleted ${email}.`);
  for (const warning of warnings) console.log(englishLanguage.text(warning));
}
