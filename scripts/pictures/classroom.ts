// The pictures in the teachers' guide: a sample class, from its cards to its report.
import type { Page } from '@playwright/test';
import { PHONE, play, signUp, submit, type Studio } from './studio.ts';

const CLUES = {
  otter: 'it floats on its back',
  badger: 'it has a striped face',
  hedgehog: 'it rolls into a ball',
  squirrel: 'it buries nuts',
  weasel: 'it goes pop',
};
/** How many words each child finishes, and the wrong letters that they try first. */
const CHILDREN = [
  { name: 'Ann', words: 5, misses: {} },
  { name: 'Ben', words: 5, misses: { squirrel: 'atonmpdbcfgh', badger: 'st' } },
  { name: 'Cy', words: 5, misses: { squirrel: 'at', weasel: 'i', hedgehog: 'ai' } },
  { name: 'Di', words: 3, misses: { otter: 'a', squirrel: 'ato', weasel: 'rt' } },
  { name: 'Ed', words: 1, misses: {} },
  { name: 'Flo', words: 0, misses: {} },
];

const textOf = async (page: Page, path: string): Promise<string> =>
  (await page.request.get(path)).text();

/** Opens the child's next word, and tells which it is by its clue. */
async function nextWord(page: Page, assignment: string): Promise<{ game: string; word: string }> {
  const game = await submit(page, `${assignment}/play`);
  const html = await textOf(page, game);
  const [word = ''] = Object.entries(CLUES).find(([, clue]) => html.includes(clue)) ?? [];
  return { game, word };
}

async function finish(page: Page, game: string, letters: string[]): Promise<void> {
  for (const [turn, move] of letters.entries()) {
    const answer = await page.request.post(`${game}/moves`, {
      form: { move, turn },
      maxRedirects: 0,
    });
    if (answer.status() === 409) return;
  }
}

export async function classroom(studio: Studio): Promise<void> {
  const teacher = await studio.device({ viewport: { width: 800, height: 900 } });
  const keep = async (name: string, height: number): Promise<void> => {
    const clip = { x: 0, y: 0, width: teacher.viewportSize()?.width ?? 0, height };
    await studio.save(`pictures/${name}.webp`, [await teacher.screenshot({ clip })]);
  };
  await signUp(teacher, 'Teacher');
  const club = await submit(teacher, '/clubs', { name: 'Sample class' });

  await teacher.goto('/lists/new');
  const [title, lines] = [
    'Woodland animals',
    Object.entries(CLUES).map((entry) => entry.join(' - ')),
  ];
  await teacher.locator('[name=title]').fill(title);
  await teacher.locator('[name=words]').fill(lines.join('\n'));
  await keep('words', 720);
  const list = await submit(teacher, '/lists', { title, words: lines.join('\n') });
  const fields = { list: list.replace('/lists/', ''), kind: 'hangman' };

  const names = CHILDREN.map(({ name }) => name).join('\n');
  await teacher.setViewportSize({ width: 980, height: 900 });
  await teacher.goto(await submit(teacher, `${club}/members`, { names }));
  await keep('cards', 604);
  const assignment = await submit(teacher, `${club}/assignments`, fields);

  const phone = await studio.device(PHONE);
  for (const [index, { name, words, misses }] of CHILDREN.entries()) {
    const code = await teacher.locator('[data-code]').nth(index).getAttribute('data-code');
    await submit(phone, '/join', { code: code ?? '' });
    for (let done = 0; done < words; done++) {
      const { game, word } = await nextWord(phone, assignment);
      const wrong = new Map(Object.entries<string | undefined>(misses)).get(word) ?? '';
      await finish(phone, game, [...wrong, ...new Set(word)]);
    }
    if (name !== 'Di') continue;
    await phone.goto('/');
    const home = await phone.screenshot();
    const { game, word } = await nextWord(phone, assignment);
    await play(phone, game, ['n', 'm', ...[...new Set(word)].slice(0, 3)]);
    await phone.goto(game);
    await studio.save('pictures/phone.webp', [
      home,
      await phone.screenshot({ animations: 'disabled' }),
    ]);
  }

  await teacher.goto(assignment);
  await keep('report', 770);
}
