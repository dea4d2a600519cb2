// The way into a room, by its code or by its link.
import type { Request, Response } from 'express';
import { can } from '../../core/identity/can.ts';
import { checkAccountName, GUEST_NAME, shownName } from '../../core/identity/names.ts';
import type { Core } from '../../core/index.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { ok, refuse, type Refusal, type Result } from '../../engine/result.ts';
import { isKeptOut } from '../../web/access.ts';
import type { Claim } from '../../web/feature.ts';
import { Form } from '../../web/forms.ts';
import { ensureUser, LoginNeeded } from '../../web/identity.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { codesExpiredAt } from './codes.ts';
import { join, joinAsNewGuest, whyKeptOut } from './players.ts';
import { findRoom, roomPath, type Room } from './rooms.ts';

const door = template<{
  path: string;
  keptOut: Message | null;
  nameField: Part | null;
  ownName: Name | null;
  loginPath: string | null;
}>('rooms/door');

const NO_NAME = refuse(msg('Type your name, so that everyone knows who you are.'), 'name');

const knownName = ({ user }: Request): string =>
  user && user.name !== GUEST_NAME ? user.name : '';

function doorWith(req: Request, room: Room, keptOut: Message | null, refusal?: Refusal): Page {
  const path = roomPath(room.token);
  const { user } = req;
  const isNewcomer = can(user, 'give a name');
  const nameField = new Form(refusal ? [refusal] : []).text({
    name: 'name',
    label: msg('Your name'),
    hint: msg('It goes on the big screen. No account needed.'),
    autocomplete: 'nickname',
    value: field(req, 'name') || knownName(req),
    autofocus: !keptOut,
  });
  const main = door({
    path,
    keptOut,
    nameField: isNewcomer && !room.clubId ? nameField : null,
    ownName: user && !isNewcomer ? shownName(user.name) : null,
    loginPath: isNewcomer ? withQuery('/login', { next: path }) : null,
  });
  const title = msg('Join the party');
  const preview = { title, text: msg('Play along on your phone.'), path };
  return { title, main, unlisted: true, preview };
}

/** For someone who is not in the room. */
export async function doorPage(core: Core, req: Request, room: Room): Promise<Page> {
  return doorWith(req, room, await whyKeptOut(core.db, room, req.user));
}

/** Null for someone who plays under the name that they have. */
function newName(req: Request): Result<string | null> {
  if (!can(req.user, 'give a name')) return ok(null);
  if (field(req, 'name').trim() !== '') return checkAccountName(field(req, 'name'));
  return knownName(req) === '' ? NO_NAME : ok(null);
}

/** Answers a request to join. Someone who is refused is not made a guest, and keeps their name. */
export async function enter(core: Core, res: Response, room: Room): Promise<void> {
  const { req } = res;
  const { token } = room;
  const keptOut = await whyKeptOut(core.db, room, req.user);
  if (keptOut) return renderRefused(res, doorWith(req, room, keptOut));
  const name = newName(req);
  if (!name.ok) return renderRefused(res, doorWith(req, room, null, name));

  if (req.user) {
    await core.limits.spend('newGamesByUser', req.user.id);
    const joined = await join(core, token, req.user, name.value);
    if (!joined.ok) return renderRefused(res, doorWith(req, room, joined.reason));
  } else {
    const guest = name.value ?? GUEST_NAME;
    await ensureUser(res, core, {
      name: guest,
      alongside: (tx, id) => joinAsNewGuest(core, tx, token, { id, name: guest }),
    });
  }
  seeOther(res, roomPath(token));
}

export async function claimRoomCode(core: Core, code: string): Promise<Claim | null> {
  const room = await findRoom(core, { code, codeAt: { gt: codesExpiredAt(core.now()) } });
  if (!room) return null;
  return async (res) => {
    const path = roomPath(room.token);
    if (isKeptOut(res.req)) throw new LoginNeeded(path);
    // Giving no name at /join is no mistake: the room's own page asks for one.
    if (newName(res.req) === NO_NAME) seeOther(res, path);
    else await enter(core, res, room);
  };
}
