import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';

/** Makes a repository of the working tree, so that uncommitted work is tested. Lists its files. */
export function commitWorkingTree(folder) {
  const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const listed = git('.', 'ls-files', '-z', '-co', '--exclude-standard');
  const files = listed.split('\0').filter(existsSync);
  for (const file of files) cpSync(file, join(folder, file));
  git(folder, 'init');
  git(folder, 'add', '.');
  git(folder, '-c', 'user.name=T', '-c', 'user.email=t@example.com', 'commit', '-qm.');
  return files;
}
