// The open rooms that the home page and a club's page lead to.
import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import type { Prisma } from '../../db/client.ts';
import { msg, type Message } from '../../engine/message.ts';
import { template, type Link, type Part } from '../../web/page.ts';
import { clubsOf, type ClubSeen } from '../clubs/index.ts';
import { idleSince, roomPath } from './rooms.ts';

interface Door extends Link {
  text: Message;
  /** Whether it is a form that joins, and not a link back. */
  joins: boolean;
}

const doorsPart = template<{ doors: Door[] }>('rooms/doors');
const clubOpener = template<{ club: string }>('rooms/club-opener');

const MOST_DOORS = 3;

async function doorsTo(
  { db, now }: Core,
  userId: string,
  clubs: ClubSeen[],
  where: Prisma.RoomWhereInput,
): Promise<Door[]> {
  const rooms = await db.room.findMany({
    where: { ...where, activeAt: { gt: idleSince(now()) } },
    include: { players: { where: { userId }, select: { removed: true } } },
    orderBy: { activeAt: 'desc' },
    take: MOST_DOORS,
  });
  return rooms.flatMap(({ token, code, clubId, makerId, locked, players: [own] }): Door[] => {
    const path = roomPath(token);
    const club = clubs.find(({ id }) => id === clubId)?.name;
    const text = club
      ? msg('<bdi>{club}</bdi> has a party room open.', { club })
      : msg('Your party room, <b>{letters}</b>, is open.', { letters: code });
    if (own && !own.removed) return [{ text, label: msg('Back to the room'), path, joins: false }];
    if (makerId === userId)
      return [{ text, label: msg('Back to the big screen'), path: `${path}/screen`, joins: false }];
    return own || locked ? [] : [{ text, label: msg('Join'), path: `${path}/join`, joins: true }];
  });
}

export async function onHomePage(core: Core, { user }: Request): Promise<Part | null> {
  if (!user) return null;
  const clubs = can(user, 'sign up') ? [] : await clubsOf(core, user.id);
  const doors = await doorsTo(core, user.id, clubs, {
    OR: [
      { makerId: user.id },
      { clubId: { in: clubs.map(({ id }) => id) } },
      { players: { some: { userId: user.id, removed: false } } },
    ],
  });
  return doors.length > 0 ? doorsPart({ doors }) : null;
}

export async function onClubPage(core: Core, req: Request, club: ClubSeen): Promise<Part | null> {
  const doors = await doorsTo(core, req.user?.id ?? '', [club], { clubId: club.id });
  if (doors.length > 0) return doorsPart({ doors });
  return club.leader ? clubOpener({ club: club.id }) : null;
}
