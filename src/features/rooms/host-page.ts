// A host's controls, for a phone.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { template, type Page } from '../../web/page.ts';
import { hostingOf, type Hosting } from './controls.ts';
import type { Room, Stage } from './rooms.ts';

const host = template<Hosting & { state: Message | null; back: Message | null; urgent: boolean }>(
  'rooms/host',
);

const STATES: Partial<Record<Stage, Message>> = {
  setting: msg('A secret is being set'),
  playing: msg('In play'),
  results: msg('Showing the results'),
};

export async function hostPage(
  core: Core,
  req: Request,
  room: Room,
  refusal?: Refusal,
): Promise<Page> {
  const hosting = await hostingOf(core, req, room, 'host', refusal);
  const own = hosting.players.find(({ userId }) => userId === req.user?.id);
  const urgent =
    room.stage === 'setting'
      ? room.setterId === req.user?.id
      : room.stage === 'playing' && Boolean(own?.gameId) && own?.endedLeft === null;
  const back = urgent ? msg('Back to your game') : msg('Back to your place');
  const state = hosting.paused ? msg('Paused') : (STATES[room.stage] ?? null);
  const main = host({ ...hosting, state, back: own ? back : null, urgent });
  return { title: msg('Host’s controls'), main, inPlace: true, unlisted: true };
}
