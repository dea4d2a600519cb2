// A live table before its game begins, and who is waiting at it.
import type { Core } from '../../core/index.ts';
import { packToDeal } from '../../core/puzzle-languages.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Message } from '../../engine/message.ts';
import type { OptionValues } from '../../engine/options.ts';
import { setUp, type Choice } from '../../engine/setup.ts';
import { gameOf } from '../../games/registry.ts';
import { ghosts, isAway, isFresh } from './presence.ts';

const MOST_LISTED = 12;

interface Member {
  id: string;
  name: string;
  /** Names them in the lobby. It stays as others come and go. */
  place: number;
  away: boolean;
  /** A new guest whose browser has yet to come back with its cookie. */
  unheard: boolean;
}

export interface Lobby {
  token: string;
  definition: GameDefinition;
  choice: Choice;
  language: string;
  idleMinutes: number;
  /** In the order that they came. Empty once the game has begun. */
  members: Member[];
  /** Of those who are not away, whoever came first. */
  hostId: string | null;
  places: number;
  gameId: string | null;
}

/** The lobby as it is for this viewer, who counts as present. */
export async function findLobby(
  core: Core,
  token: string,
  viewerId: string | undefined,
): Promise<Lobby | null> {
  const { db } = core;
  const now = core.now();
  const user = { select: { name: true } };
  const where = { OR: [{ NOT: ghosts(now) }, { seenAt: null }, { userId: viewerId ?? '' }] };
  const row = await db.table.findUnique({
    where: { token },
    include: { members: { where, orderBy: { place: 'asc' }, include: { user } } },
  });
  if (!row) return null;

  const own = row.members.find(({ userId }) => userId === viewerId);
  if (own && (own.ticket !== null || !isFresh(own.seenAt, now))) {
    const data = { seenAt: now, ticket: null };
    await db.tableMember.updateMany({ where: { token, userId: viewerId }, data });
    Object.assign(own, data);
  }
  const members = row.members.map(({ userId: id, user: { name }, place, seenAt, ticket }) => ({
    id,
    name,
    place,
    away: isAway(seenAt, now),
    unheard: ticket !== null,
  }));
  const definition = gameOf(row.kind);
  return {
    token,
    definition,
    choice: { preset: row.preset, options: JSON.parse(row.options) as OptionValues },
    language: row.language,
    idleMinutes: row.idleMinutes,
    members,
    hostId: (members.find(({ away }) => !away) ?? members[0])?.id ?? null,
    places: definition.table?.maxPeople ?? 1,
    gameId: row.gameId,
  };
}

/** The lobbies in which the user is waiting. */
export async function lobbiesOf(
  { db }: Core,
  userId: string,
): Promise<Pick<Lobby, 'token' | 'definition' | 'language'>[]> {
  const rows = await db.tableMember.findMany({
    where: { userId },
    include: { table: true },
    take: MOST_LISTED,
  });
  return rows.map(({ token, table: { kind, language } }) => ({
    token,
    definition: gameOf(kind),
    language,
  }));
}

/** Tells namesakes apart by their place: two guests become "Guest 1" and "Guest 2". */
export function seatNames(members: Lobby['members']): (string | undefined)[] {
  return members.map(({ name }, place) =>
    members.filter((other) => other.name === name).length > 1 ? `${name} ${place + 1}` : undefined,
  );
}

/** The computers that would play if the game began with those who are here, or with the first two. */
export function computersAt({ definition, choice, language, members }: Lobby): Message[] {
  const setup = setUp(definition, choice, packToDeal(definition, language));
  if (!setup.ok) return [];
  const config = definition.table?.seat(setup.value.config, Math.max(2, members.length));
  const players = definition.players?.(config) ?? [];
  return players.flatMap((player) => (player.role === 'computer' ? player.name : []));
}
