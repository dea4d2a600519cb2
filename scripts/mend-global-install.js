// `npm install --global GIT_URL` prepares a temporary clone by running `npm install` in it, and
// older npms pass --global on by mistake. That swaps the folder being filled, dependencies and all,
// for a link to the clone, which npm then deletes: the install succeeds and leaves nothing.
import { cpSync, existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

/**
 * Puts a real folder back for npm to unpack into. It does nothing in any other kind of install.
 * @param {string[]} dependencies their paths, as the lock file gives them
 */
export function mendGlobalInstall(dependencies) {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: stillPreparing } = process.env;
  const clone = realpathSync('.');
  if (!prefix || stillPreparing || !basename(clone).startsWith('git-clone')) return;

  const target = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'parlour');
  if (!existsSync(target) || realpathSync(target) !== clone) return;
  unlinkSync(target);
  mkdirSync(target);
  for (const path of dependencies.filter((path) => existsSync(path))) {
    cpSync(path, join(target, path), { recursive: true });
  }
}
