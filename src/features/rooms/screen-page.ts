// The big screen.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg, type Name } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { template, type Page } from '../../web/page.ts';
import { rosterOf } from './names.ts';
import { roomPath, type Room } from './rooms.ts';

const screen = template<{ path: string; code: string; names: Name[]; error: unknown }>(
  'rooms/screen',
);

export async function screenPage(
  core: Core,
  _req: Request,
  room: Room,
  refusal?: Refusal,
): Promise<Page> {
  const names = (await rosterOf(core.db, room.token)).map(({ name }) => name);
  const error = refusal?.reason ?? null;
  const main = screen({ path: roomPath(room.token), code: room.code, names, error });
  return { title: msg('Party room'), main, inPlace: true, unlisted: true };
}
