// Beginning a round: its puzzle, and everyone's game on it.
import type { Core } from '../../core/index.ts';
import { packOf } from '../../core/packs.ts';
import type { PuzzleRow, RoomPlayerRow, Transaction } from '../../db/client.ts';
import { newSecret } from '../../db/ids.ts';
import { lockUsers } from '../../db/locks.ts';
import { chanceFrom } from '../../engine/chance.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { gameOf } from '../../games/registry.ts';
import { askCoach } from './coach-play.ts';
import { tellApart } from './names.ts';
import type { Plan } from './plan.ts';
import { atSameStep, enterStage, type Room } from './rooms.ts';

export const SETTING_SECONDS = 60;
/** Where there are more players than seats, and the host has chosen no number. */
const USUAL_TEAMS = 3;

/** What a setter has typed, as a game. */
export interface Secret {
  config: unknown;
  pack: Pack;
  preset: string;
}

/** Which round of which match to begin. The first also clears the last match's totals. */
export interface Next {
  plan: Plan;
  round: number;
}

type Player = RoomPlayerRow;

export function playersIn(tx: Transaction, token: string): Promise<Player[]> {
  return tx.roomPlayer.findMany({ where: { token, removed: false }, orderBy: { place: 'asc' } });
}

export function gameOfRound({ plan, round }: Next): GameDefinition {
  return gameOf(at(plan.rounds, round - 1).kind);
}

/** Those who are dealt one seat between them. Teams stay as they are, and a newcomer joins the smallest. */
function sidesOf(players: Player[], next: Next): Player[][] {
  const most = gameOfRound(next).show?.mostSeats ?? 1;
  const teams = new Set(players.flatMap(({ team }) => (next.round > 1 ? (team ?? []) : [])));
  const count = teams.size > 1 ? Math.max(...teams) : next.plan.teams;
  if (count === null && players.length <= most)
    return players.map((one) => [{ ...one, team: null }]);

  const sides = Array.from({ length: count ?? USUAL_TEAMS }, (): Player[] => []);
  const isPlaced = ({ team }: Player): boolean => teams.size > 1 && team !== null;
  for (const player of players.filter(isPlaced)) sides[(player.team ?? 0) - 1]?.push(player);
  for (const player of players.filter((one) => !isPlaced(one))) {
    const smallest = sides.reduce((a, b) => (b.length < a.length ? b : a));
    smallest.push({ ...player, team: sides.indexOf(smallest) + 1 });
  }
  return sides.filter((side) => side.length > 0);
}

/** Whose go it is in a round, passing over those who have stopped playing. */
function inTurn(players: Player[], round: number): Player {
  const awake = players.filter(({ idle }) => !idle);
  const among = awake.length > 0 ? awake : players;
  return at(among, (round - 1) % among.length);
}

async function dealFor(
  { dealer }: Core,
  next: Next,
  players: Player[],
): Promise<{ puzzle: PuzzleRow; preset: string }> {
  const { plan, round } = next;
  const definition = gameOfRound(next);
  const { race, show, entries } = definition;
  const { entry } = at(plan.rounds, round - 1);
  const pack = packOf({ pack: plan.pack.name, edition: plan.pack.edition });
  const deal = async (preset: string, config: unknown): ReturnType<typeof dealFor> => ({
    preset,
    puzzle: entry
      ? dealer.from(definition, config, pack)
      : await dealer.forPlayers(
          definition,
          config,
          players.slice(0, 1).map(({ userId }) => userId),
        ),
  });

  if (plan.format === 'show' && show)
    return deal(show.preset, show.configFor(sidesOf(players, next).length, entry, pack));
  if (entry && entries) return deal(entries.preset, entries.configFor(entry, pack));
  if (!race) throw new Error(`${definition.kind} cannot be raced`);
  return deal(race.preset, race.configFor(plan.seconds, chanceFrom(newSecret())('config'), pack));
}

async function clearRound(tx: Transaction, token: string, { round }: Next): Promise<void> {
  const ofMatch = round === 1 ? { total: 0, rank: null, team: null, idle: false } : {};
  const data = { gameId: null, seat: null, progress: 0, endedLeft: null, points: 0, ...ofMatch };
  await tx.roomPlayer.updateMany({ where: { token }, data });
  // Someone may have changed their name, or logged in.
  await tellApart(tx, token);
}

/** The starter rotates from phrase to phrase, and so does whoever holds a team's controls. */
async function seatShow(
  tx: Transaction,
  players: Player[],
  next: Next,
  create: (userIds: string[]) => Promise<string>,
): Promise<void> {
  const sides = sidesOf(players, next);
  const inOrder = sides.map((_, seat) => at(sides, (seat + next.round - 1) % sides.length));
  const gameId = await create(inOrder.map((side) => inTurn(side, next.round).userId));
  for (const [seat, side] of inOrder.entries()) {
    const { token, team } = at(side, 0);
    const where = { token, userId: { in: side.map(({ userId }) => userId) } };
    await tx.roomPlayer.updateMany({ where, data: { gameId, seat, team } });
  }
}

/** Deals a round to everyone but its setter. With a `secret`, that is what they race for. */
export async function beginPlay(
  core: Core,
  seen: Room,
  next: Next,
  secret?: Secret,
): Promise<void> {
  const { token } = seen;
  // Anyone who arrives after this waits for the next round.
  const players = await playersIn(core.db, token);
  const { puzzle, preset } = secret
    ? { ...secret, puzzle: core.dealer.from(gameOfRound(next), secret.config, secret.pack) }
    : await dealFor(core, next, players);
  const setterId = secret ? seen.setterId : null;
  const isShow = next.plan.format === 'show';
  let present: string[] = [];
  let isDealt = false as boolean;

  const lock = async (tx: Transaction): Promise<void> => {
    present = (
      await lockUsers(
        tx,
        players.map(({ userId }) => userId),
      )
    ).map(({ id }) => id);
  };
  await atSameStep(
    core,
    seen,
    async (tx, room) => {
      // Someone has just been deleted, or has logged in. The next page to ask deals again.
      if (present.length < players.length) return;
      await tx.puzzle.create({ data: puzzle });
      await clearRound(tx, token, next);
      const setup = { puzzle, choice: { preset, options: {} }, custom: false };
      const create = (userIds: string[]): Promise<string> =>
        core.store.create(tx, { ...setup, userIds, mode: isShow ? 'show' : 'race' });

      if (isShow) await seatShow(tx, players, next, create);
      for (const userId of isShow ? [] : present.filter((id) => id !== setterId)) {
        const data = { gameId: await create([userId]), seat: 0 };
        await tx.roomPlayer.updateMany({ where: { token, userId }, data });
      }
      await enterStage(core, tx, room, {
        stage: 'playing',
        seconds: next.plan.seconds,
        plan: JSON.stringify(next.plan),
        round: next.round,
        puzzleId: puzzle.id,
        setterId,
      });
      isDealt = true;
    },
    lock,
  );
  // Nobody waits for the coach. If this fails, the results ask again.
  if (isDealt && !isShow) askCoach(core, seen.makerId, puzzle.id).catch(() => null);
}

/** In Setter, the turn passes round the room, and carries on from the last match. */
function beginSetting(core: Core, seen: Room, next: Next): Promise<void> {
  return atSameStep(core, seen, async (tx, room) => {
    await clearRound(tx, room.token, next);
    const players = await playersIn(tx, room.token);
    const turns = (player: Player): number => player.timesSet + (player.idle ? Infinity : 0);
    const { token, userId } = players.reduce((a, b) => (turns(b) < turns(a) ? b : a));
    await tx.roomPlayer.updateMany({
      where: { token, userId },
      data: { timesSet: { increment: 1 } },
    });
    await enterStage(core, tx, room, {
      stage: 'setting',
      seconds: SETTING_SECONDS,
      plan: JSON.stringify(next.plan),
      round: next.round,
      puzzleId: null,
      setterId: userId,
    });
  });
}

export function beginRound(core: Core, seen: Room, next: Next): Promise<void> {
  return (next.plan.format === 'setter' ? beginSetting : beginPlay)(core, seen, next);
}
