import { daysBefore } from '../../core/calendar.ts';
import { can } from '../../core/identity/can.ts';
import { mayMeet, NOT_YOUR_CIRCLE } from '../../core/identity/circles.ts';
import { NotAllowed } from '../../core/identity/not-allowed.ts';
import type { User } from '../../core/identity/user.ts';
import type { Core } from '../../core/index.ts';
import { packToDeal } from '../../core/puzzle-languages.ts';
import type { TableRow, Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { lockUser, lockUsers } from '../../db/locks.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { OptionValues } from '../../engine/options.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { setUp, type Choice } from '../../engine/setup.ts';
import { gameOf } from '../../games/registry.ts';
import { PACES } from './paces.ts';
import { ghosts, isAway, isFresh } from './presence.ts';
import { rematchOf } from './rematches.ts';

export const LOBBY_DAYS = 7;
const MOST_LISTED = 12;
const BEGUN = refuse(msg('This game has already begun.'));
const CHANGED = refuse(msg('Someone has just come or gone. Check who is here, and start again.'));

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

type Terms = Pick<TableRow, 'kind' | 'preset' | 'options' | 'language' | 'idleMinutes'>;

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

/** A live table before its game begins. */
export class Lobbies {
  constructor(private readonly core: Core) {}

  /** Returns the token for the invitation. */
  open(hostId: string, kind: string, choice: Choice, language: string): Promise<string> {
    const options = JSON.stringify(choice.options);
    const terms = { kind, preset: choice.preset, options, language, idleMinutes: PACES[0].minutes };
    return this.core.transaction(async (tx) => {
      await lockUser(tx, hostId);
      return this.#create(tx, terms, hostId);
    });
  }

  /** The lobby as it is for this viewer, who counts as present. */
  async find(token: string, viewerId: string | undefined): Promise<Lobby | null> {
    const { db } = this.core;
    const now = this.core.now();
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

  /**
   * `newGuest` is for someone whom this request has made a guest. If the same form or the same name
   * has joined before, and has not been heard from, then that answer was lost and this is a second go.
   */
  join(
    { token, places }: Lobby,
    userId: string,
    newGuest?: { ticket: string; name: string | null },
  ): Promise<Result<null>> {
    return this.core.transaction(async (tx) => {
      await lockUser(tx, userId);
      if (!(await this.#change(tx, token))) return BEGUN;
      const { ticket = null, name } = newGuest ?? {};
      const same = [...(ticket ? [{ ticket }] : []), ...(name ? [{ user: { name } }] : [])];
      await tx.tableMember.deleteMany({ where: { token, ticket: { not: null }, OR: same } });

      const members = await tx.tableMember.findMany({ where: { token } });
      if (members.some((member) => member.userId === userId)) return ok(null);
      if (members.length >= places) return refuse(msg('This table is full.'));
      const waiting = members.map((member) => member.userId);
      if (!(await mayMeet(tx, userId, waiting))) throw new NotAllowed(NOT_YOUR_CIRCLE);
      const place = Math.max(0, ...members.map((member) => member.place)) + 1;
      await tx.tableMember.create({
        data: { token, userId, place, seenAt: this.core.now(), ticket },
      });
      return ok(null);
    });
  }

  /** For the host. Whoever is removed can join again by the link. */
  async remove(lobby: Lobby, user: User, place: string): Promise<Result<null>> {
    if (lobby.gameId) return BEGUN;
    if (!can(user, 'host', lobby)) return refuse(msg('Only the host can remove someone.'));
    const member = lobby.members.find((each) => String(each.place) === place);
    if (member) await this.leave(lobby.token, member.id);
    return ok(null);
  }

  /** If the host leaves, whoever came next becomes the host. */
  async leave(token: string, userId: string): Promise<void> {
    await this.core.transaction(async (tx) => {
      await lockUsers(tx, [userId]);
      if (await this.#change(tx, token))
        await tx.tableMember.deleteMany({ where: { token, userId } });
    });
  }

  /** Whoever calls holds the user's lock. */
  async leaveAll(tx: Transaction, userId: string): Promise<void> {
    const places = await tx.tableMember.findMany({ where: { userId }, orderBy: { token: 'asc' } });
    for (const { token } of places) await this.#change(tx, token);
    await tx.tableMember.deleteMany({ where: { userId } });
  }

  /** Deals, and seats everyone in the order that they came. Gives the game's id. */
  async start(lobby: Lobby, user: User, pace: string): Promise<Result<string>> {
    const { dealer, store, transaction } = this.core;
    const { token, definition, choice, members } = lobby;
    const idleMinutes =
      pace === ''
        ? lobby.idleMinutes
        : PACES.find(({ minutes }) => String(minutes) === pace)?.minutes;
    const pack = packToDeal(definition, lobby.language);
    const setup = setUp(definition, choice, pack);
    if (lobby.gameId) return BEGUN;
    if (!can(user, 'host', lobby)) return refuse(msg('Only the host can start the game.'));
    if (members.length < 2) return refuse(msg('Wait for at least one friend to join.'));
    if (!idleMinutes) return refuse(msg('Choose a time for each move from the list.'));
    if (!setup.ok) return setup;

    const userIds = members.map(({ id }) => id);
    const config = definition.table?.seat(setup.value.config, members.length);
    const puzzle = await dealer.forPlayers(definition, config, pack, userIds);
    return transaction(async (tx) => {
      await lockUsers(tx, userIds);
      if (!(await this.#change(tx, token))) return BEGUN;
      const present = await tx.tableMember.findMany({
        where: { token },
        orderBy: { place: 'asc' },
      });
      if (present.map(({ userId }) => userId).join() !== userIds.join()) return CHANGED;

      await tx.puzzle.create({ data: puzzle });
      const seating = { puzzle, choice, userIds, names: seatNames(members) };
      const gameId = await store.create(tx, { ...setup.value, ...seating, mode: 'table' });
      await tx.table.update({
        where: { token },
        data: { gameId, idleMinutes, members: { deleteMany: {} } },
      });
      return ok(gameId);
    });
  }

  /** The lobby for playing a finished table again. The first to ask opens it, and is its host. */
  rematch(token: string, userId: string): Promise<string> {
    return this.core.transaction(async (tx) => {
      await lockUser(tx, userId);
      // Writing to the row locks it, so that two who ask at once get one lobby.
      const table = await tx.table.update({
        where: { token },
        data: { idleMinutes: { increment: 0 } },
      });
      const open = await rematchOf(tx, table, userId);
      if (open) return open.token;
      const rematchToken = await this.#create(tx, table, userId);
      await tx.table.update({ where: { token }, data: { rematchToken } });
      await this.core.announcements.announce(tx, token);
      return rematchToken;
    });
  }

  async clearExpired(): Promise<void> {
    const createdAt = { lt: daysBefore(this.core.now(), LOBBY_DAYS) };
    await this.core.db.table.deleteMany({ where: { gameId: null, createdAt } });
  }

  /** Locks the lobby, and tells those in it once the transaction commits. False if its game has begun. */
  async #change(tx: Transaction, token: string): Promise<boolean> {
    const where = { token, gameId: null };
    const { count } = await tx.table.updateMany({ where, data: { gameId: null } });
    if (count === 0) return false;
    const { announcements, now } = this.core;
    await tx.tableMember.deleteMany({ where: { token, ...ghosts(now()) } });
    await announcements.announce(tx, token);
    // The table that this is the rematch of shows how it stands.
    const before = await tx.table.findFirst({ where: { rematchToken: token } });
    if (before) await announcements.announce(tx, before.token);
    return true;
  }

  async #create(tx: Transaction, terms: Terms, hostId: string): Promise<string> {
    const { kind, preset, options, language, idleMinutes } = terms;
    const createdAt = this.core.now();
    const token = newId();
    const members = { create: { userId: hostId, place: 1, seenAt: createdAt } };
    await tx.table.create({
      data: { token, kind, preset, options, language, idleMinutes, createdAt, members },
    });
    return token;
  }
}

/** The computers that would play if the game began with those who are here, or with the first two. */
export function computersAt({ definition, choice, language, members }: Lobby): Message[] {
  const setup = setUp(definition, choice, packToDeal(definition, language));
  if (!setup.ok) return [];
  const config = definition.table?.seat(setup.value.config, Math.max(2, members.length));
  const players = definition.players?.(config) ?? [];
  return players.flatMap((player) => (player.role === 'computer' ? player.name : []));
}
