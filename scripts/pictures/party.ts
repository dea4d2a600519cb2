// The pictures of a party room: its big screen as people arrive, and in the middle of a race.
import type { Page } from '@playwright/test';
import { PHONE, submit, type Studio } from './studio.ts';

/** The letters that each player has tried. */
const PLAYERS = { Ann: 'eairstn', Ben: 'eao', Cy: 'etnrl', Di: 'aeiousr', Ed: 'se', Flo: 'ieatl' };

/** Stops at the end of the game, should the letters reach it. */
async function race(phone: Page, room: string, letters: string): Promise<void> {
  await phone.goto(room);
  for (const [turn, move] of [...letters].entries())
    await phone.request.post(`${new URL(phone.url()).pathname}/moves`, { form: { move, turn } });
  await phone.close();
}

export async function party(studio: Studio): Promise<void> {
  const screen = await studio.device({ viewport: { width: 1088, height: 612 } });
  const room = await submit(screen, '/rooms');
  const keep = async (name: string): Promise<void> => {
    await screen.goto(room);
    const shot = await screen.screenshot({ animations: 'disabled' });
    await studio.save(`pictures/${name}.webp`, [shot]);
  };

  const phones = new Map<Page, string>();
  for (const [name, letters] of Object.entries(PLAYERS)) {
    const phone = await studio.device(PHONE);
    await submit(phone, `${room}/join`, { name });
    phones.set(phone, letters);
  }
  await keep('lobby');

  await submit(screen, `${room}/start`, { format: 'race', kind: 'hangman' });
  for (const [phone, letters] of phones) await race(phone, room, letters);
  await keep('race');
}
