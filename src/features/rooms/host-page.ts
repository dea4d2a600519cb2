// A host's controls, for a phone.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { template, type Page } from '../../web/page.ts';
import { hostingOf, type Hosting } from './controls.ts';
import type { NamedPlayer } from './names.ts';
import { gameInHand } from './players.ts';
import type { Room, Stage } from './rooms.ts';

const host = template<Hosting & { state: Message | null; back: Message | null; urgent: boolean }>(
  'rooms/host',
);

const STATES: Partial<Record<Stage, Message>> = {
  setting: msg('A secret is being set'),
  playing: msg('In play'),
  results: msg('Showing the results'),
};

/** Whether this host has a game of their own to play just now, or a secret to set. */
export async function isWanted(core: Core, room: Room, own: NamedPlayer): Promise<boolean> {
  if (room.stage === 'setting') return room.setterId === own.userId;
  return own.endedLeft === null && (await gameInHand(core, room, own)) !== null;
}

export async function hostPage(
  core: Core,
  req: Request,
  room: Room,
  refusal?: Refusal,
): Promise<Page> {
  const hosting = await hostingOf(core, req, room, 'host', refusal);
  const own = hosting.players.find(({ userId }) => userId === req.user?.id);
  const urgent = own !== undefined && (await isWanted(core, room, own));
  const back = urgent ? msg('Back to your game') : msg('Back to your place');
  const state = hosting.paused ? msg('Paused') : (STATES[room.stage] ?? null);
  const main = host({ ...hosting, state, back: own ? back : null, urgent });
  return { title: msg('Host’s controls'), main, inPlace: true, unlisted: true };
}
