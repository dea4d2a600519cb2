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
import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { setUp, type Choice } from '../../engine/setup.ts';
import { seatNames, type Lobby } from './lobby.ts';
import { PACES } from './paces.ts';
import { ghosts } from './presence.ts';
import { rematchOf } from './rematches.ts';

export const LOBBY_DAYS = 7;
const BEGUN = refuse(msg('This game has already begun.'));
const CHANGED = refuse(msg('Someone has just come or gone. Check who is here, and start again.'));

type Terms = Pick<TableRow, 'kind' | 'preset' | 'options' | 'language' | 'idleMinutes'>;

/** Every change to a lobby, from its opening to the start of its game. */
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
