import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const pagesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`);

const PAGES = ['README.md', 'CONTRIBUTING.md', ...pagesIn('docs'), ...pagesIn('scripts')];

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^ *```.*?^ *```/gms, '');

/** The links and pictures that point into the repository, with their paths from its root. */
function linksOf(page) {
  const prose = proseOf(page).replace(/`[^`]*`/g, '');
  return [...prose.matchAll(/(?:\]\(|<img src=")([^)"]+)/g)]
    .filter(([, link]) => !/^[a-z]+:/.test(link))
    .map(([, link]) => {
      const [path, anchor] = link.split('#');
      return { page, file: path ? posix.join(posix.dirname(page), path) : page, anchor };
    });
}

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in the docs leads to a file, and to a heading in it', () => {
  const broken = PAGES.flatMap(linksOf).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('every page and picture can be reached from the README', () => {
  const reached = new Set(['README.md']);
  for (const page of reached)
    if (PAGES.includes(page)) for (const { file } of linksOf(page)) reached.add(file);
  const pictures = readdirSync('docs/pictures').map((file) => `docs/pictures/${file}`);
  expect([...PAGES, ...pictures].filter((file) => !reached.has(file))).toEqual([]);
});
