import type { TableRow, Transaction } from '../../db/client.ts';
import { newId } from '../../db/ids.ts';
import { lockUser, lockUsers } from '../../db/locks.ts';
import type { RegisteredGame } from '../../engine/game.ts';
import type { OptionValues } from '../../engine/options.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { setUp, type Choice } from '../../engine/setup.ts';
import { gameOf } from '../../games/registry.ts';
import type { User } from '../accounts/user.ts';
import type { Context } from '../context.ts';
import type { Dealer } from '../play/dealer.ts';
import type { GameStore } from '../play/store.ts';

/** How long the others wait for a move before they may go on without it. The first is the default. */
export const PACES = [
  { minutes: 1440, label: '1 day' },
  { minutes: 10, label: '10 minutes' },
  { minutes: 4320, label: '3 days' },
] as const;

export const LOBBY_DAYS = 7;
const BEGUN = refuse('This game has already begun.');

export interface Lobby {
  token: string;
  game: RegisteredGame;
  choice: Choice;
  idleMinutes: number;
  /** The first is the host. Empty once the game has begun. */
  members: { id: string; name: string }[];
  places: number;
  gameId: string | null;
}

/** Holds the lobby still until the transaction ends. False if its game has begun. */
async function lockLobby(tx: Transaction, token: string): Promise<boolean> {
  return (
    (await tx.table.updateMany({ where: { token, gameId: null }, data: { gameId: null } }))
      .count === 1
  );
}

/** Tells namesakes apart by their place: two guests become "Guest 1" and "Guest 2". */
function seatNames(members: Lobby['members']): (string | undefined)[] {
  return members.map(({ name }, place) =>
    members.filter((other) => other.name === name).length > 1 ? `${name} ${place + 1}` : undefined,
  );
}

/** A live table before its game begins. */
export class Lobbies {
  constructor(
    private readonly context: Context,
    private readonly store: GameStore,
    private readonly dealer: Dealer,
  ) {}

  /** Returns the token for the invitation. */
  async open(host: User, kind: string, { preset, options }: Choice): Promise<string> {
    const table = { kind, preset, options: JSON.stringify(options), idleMinutes: PACES[0].minutes };
    return this.context.db.$transaction(async (tx) => {
      await lockUser(tx, host.id);
      return this.#create(tx, newId(), table, host);
    });
  }

  async find(token: string): Promise<Lobby | null> {
    const row = await this.context.db.table.findUnique({
      where: { token },
      include: {
        members: {
          orderBy: { place: 'asc' },
          select: { user: { select: { id: true, name: true } } },
        },
      },
    });
    if (!row) return null;
    const game = gameOf(row.kind);
    return {
      token,
      game,
      choice: { preset: row.preset, options: JSON.parse(row.options) as OptionValues },
      idleMinutes: row.idleMinutes,
      members: row.members.map(({ user }) => user),
      places: game.table?.maxPeople ?? 1,
      gameId: row.gameId,
    };
  }

  /** The lobbies in which the user is waiting. */
  async of({ id: userId }: User): Promise<{ token: string; game: RegisteredGame }[]> {
    const rows = await this.context.db.tableMember.findMany({
      where: { userId },
      include: { table: true },
      take: 12,
    });
    return rows.map(({ token, table }) => ({ token, game: gameOf(table.kind) }));
  }

  join({ token, places }: Lobby, { id: userId }: User): Promise<Result<null>> {
    return this.context.notices.announcing(token, async (tx) => {
      await lockUser(tx, userId);
      if (!(await lockLobby(tx, token))) return BEGUN;
      const members = await tx.tableMember.findMany({ where: { token } });
      if (members.some((member) => member.userId === userId)) return ok(null);
      if (members.length >= places) return refuse('This table is full.');
      const place = Math.max(0, ...members.map((member) => member.place)) + 1;
      await tx.tableMember.create({ data: { token, userId, place } });
      return ok(null);
    });
  }

  /** If the host leaves, whoever came next becomes the host. */
  async leave(token: string, userId: string): Promise<void> {
    await this.context.notices.announcing(token, async (tx) => {
      await lockUsers(tx, [userId]);
      if (await lockLobby(tx, token)) await tx.tableMember.deleteMany({ where: { token, userId } });
    });
  }

  /** Deals, and seats everyone in the order that they came. Gives the game's id. */
  async start(lobby: Lobby, user: User, pace: string): Promise<Result<string>> {
    const { notices } = this.context;
    const { token, game, choice, members } = lobby;
    const idleMinutes =
      pace === ''
        ? lobby.idleMinutes
        : PACES.find(({ minutes }) => String(minutes) === pace)?.minutes;
    const setup = setUp(game, choice);
    if (lobby.gameId) return BEGUN;
    if (members[0]?.id !== user.id) return refuse('Only the host can start the game.');
    if (members.length < 2) return refuse('Wait for at least one friend to join.');
    if (!idleMinutes) return refuse('Choose a time for each move from the list.');
    if (!setup.ok) return setup;

    const userIds = members.map(({ id }) => id);
    const puzzle = await this.dealer.forPlayers(
      game,
      game.table?.seat(setup.value.config, members.length),
      userIds,
    );
    return notices.announcing(token, async (tx) => {
      const users = await lockUsers(tx, userIds);
      if (!(await lockLobby(tx, token))) return BEGUN;
      const present = await tx.tableMember.findMany({
        where: { token },
        orderBy: { place: 'asc' },
      });
      const same = present.map(({ userId }) => userId).join() === userIds.join();
      if (!same || users.length < userIds.length) {
        return refuse('Someone has just come or gone. Check who is here, and start again.');
      }

      await tx.puzzle.create({ data: puzzle });
      const names = seatNames(members);
      const gameId = await this.store.create(tx, {
        ...setup.value,
        puzzle,
        mode: 'table',
        choice,
        userIds,
        names,
      });
      await tx.table.update({
        where: { token },
        data: { gameId, idleMinutes, members: { deleteMany: {} } },
      });
      return ok(gameId);
    });
  }

  /** The lobby for playing a finished table again. The first to ask opens it, and is its host. */
  rematch(token: string, user: User): Promise<string> {
    return this.context.notices.announcing(token, async (tx) => {
      await lockUser(tx, user.id);
      // Writing to the row locks it, so that two who ask at once get one lobby.
      const table = await tx.table.update({
        where: { token },
        data: { idleMinutes: { increment: 0 } },
      });
      const open =
        table.rematchToken && (await tx.table.findUnique({ where: { token: table.rematchToken } }));
      if (open) return open.token;
      const rematchToken = newId();
      await tx.table.update({ where: { token }, data: { rematchToken } });
      return this.#create(tx, rematchToken, table, user);
    });
  }

  async #create(
    db: Transaction,
    token: string,
    {
      kind,
      preset,
      options,
      idleMinutes,
    }: Pick<TableRow, 'kind' | 'preset' | 'options' | 'idleMinutes'>,
    host: User,
  ): Promise<string> {
    const members = { create: { userId: host.id, place: 1 } };
    await db.table.create({
      data: { token, kind, preset, options, idleMinutes, createdAt: this.context.now(), members },
    });
    return token;
  }
}
