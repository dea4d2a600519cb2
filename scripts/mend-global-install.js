// `npm install --global GIT_URL` prepares a temporary clone by running `npm install` in it, and
// before 12 it passes --global on by mistake. That swaps its target folder, dependencies and all,
// for a link to the clone, which npm then deletes: the install succeeds and leaves nothing.
// Not named imports: a Node too old for cpSync must get as far as being refused.
import fs from 'node:fs';
import { basename, join } from 'node:path';

/**
 * Puts a real folder back for npm to unpack into. It does nothing in any other kind of install.
 * @param {string[]} dependencies their paths, as the lock file gives them
 */
export function mendGlobalInstall(dependencies) {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: stillPreparing } = process.env;
  const clone = fs.realpathSync('.');
  if (!prefix || stillPreparing || !basename(clone).startsWith('git-clone')) return;

  const target = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'parlour');
  if (!fs.existsSync(target) || fs.realpathSync(target) !== clone) return;
  fs.unlinkSync(target);
  fs.mkdirSync(target);
  for (const path of dependencies.filter((path) => fs.existsSync(path))) {
    fs.cpSync(path, join(target, path), { recursive: true });
  }
}
