import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commitWorkingTree } from './support/repository.ts';

let root;
beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'parlour-checkout-'))));
afterEach(() => rmSync(root, { recursive: true }));

test('a checkout has the same bytes with core.autocrlf as without', () => {
  const files = commitWorkingTree(join(root, 'source'));
  for (const autocrlf of ['true', 'false']) {
    const args = ['clone', '-qc', `core.autocrlf=${autocrlf}`, 'source', autocrlf];
    execFileSync('git', args, { cwd: root });
  }
  const read = (clone, file) => readFileSync(join(root, clone, file));
  expect(files).toContain('scripts/image/parlour');
  expect(files.filter((file) => !read('true', file).equals(read('false', file)))).toEqual([]);
});
