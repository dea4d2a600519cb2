// Beginning a round: its puzzle, and everyone's game on it.
import { currentPack } from '../../content/languages/index.ts';
import type { Core } from '../../core/index.ts';
import { DEFAULT_LANGUAGE } from '../../core/puzzle-languages.ts';
import type { PuzzleRow, RoomPlayerRow, Transaction } from '../../db/client.ts';
import { newSecret } from '../../db/ids.ts';
import { lockUsers } from '../../db/locks.ts';
import { chanceFrom } from '../../engine/chance.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Entry } from '../../engine/entry.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { gameOf } from '../../games/registry.ts';
import { askCoach } from './coach-play.ts';
import { tellApart } from './names.ts';
import { packOfPlan, withRound, type Plan } from './plan.ts';
import { atSameStep, enterStage, FEWEST_PLAYERS, type Room } from './rooms.ts';
import { seatSides, sidesOf } from './sides.ts';

const SETTING_SECONDS = 60;

/** What a setter has typed, as a game. */
export interface Secret {
  config: unknown;
  pack: Pack;
  preset: string;
  entry?: Entry;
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

async function dealFor(
  { dealer }: Core,
  next: Next,
  players: Player[],
): Promise<{ puzzle: PuzzleRow; preset: string }> {
  const { plan, round } = next;
  const definition = gameOfRound(next);
  const { race, show, entries } = definition;
  const { entry } = at(plan.rounds, round - 1);
  const pack = definition.hasLanguage ? packOfPlan(plan) : currentPack(DEFAULT_LANGUAGE);
  const deal = async (preset: string, config: unknown): ReturnType<typeof dealFor> => ({
    preset,
    puzzle: entry
      ? dealer.from(definition, config, pack)
      : await dealer.forPlayers(
          definition,
          config,
          pack,
          players.slice(0, 1).map(({ userId }) => userId),
        ),
  });

  if (plan.format === 'show' && show) {
    const seats = sidesOf(players, next, show.mostSeats).length;
    return deal(show.preset, show.configFor(seats, entry, pack));
  }
  if (entry && entries) return deal(entries.preset, entries.configFor(entry, pack));
  if (!race) throw new Error(`${definition.kind} cannot be raced`);
  return deal(race.preset, race.configFor(plan.seconds, chanceFrom(newSecret())('config'), pack));
}

async function clearRound(tx: Transaction, token: string, { round }: Next): Promise<void> {
  const ofMatch = round === 1 ? { total: 0, rank: null, team: null } : {};
  const data = { gameId: null, seat: null, progress: 0, endedLeft: null, points: 0, ...ofMatch };
  await tx.roomPlayer.updateMany({ where: { token }, data });
  // Someone may have changed their name, or logged in.
  await tellApart(tx, token);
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
  if (players.length < FEWEST_PLAYERS) return;
  const { puzzle, preset } = secret
    ? { ...secret, puzzle: core.dealer.from(gameOfRound(next), secret.config, secret.pack) }
    : await dealFor(core, next, players);
  const setterId = secret ? seen.setterId : null;
  const show = next.plan.format === 'show' ? gameOfRound(next).show : undefined;
  const present = players.map(({ userId }) => userId);
  let outcome = 'overtaken' as 'overtaken' | 'someone has gone' | 'dealt';

  await atSameStep(
    core,
    seen,
    async (tx, room) => {
      // They have just left, been removed or deleted, or logged in as someone else.
      outcome = 'someone has gone';
      const where = { token, removed: false, userId: { in: present } };
      if ((await tx.roomPlayer.count({ where })) < present.length) return;
      await tx.puzzle.create({ data: puzzle });
      await clearRound(tx, token, next);
      const setup = { puzzle, choice: { preset, options: {} }, custom: false };
      const create = (userIds: string[]): Promise<string> =>
        core.store.create(tx, { ...setup, userIds, mode: show ? 'show' : 'race' });

      if (show) await seatSides(tx, room, sidesOf(players, next, show.mostSeats), create);
      for (const userId of show ? [] : present.filter((id) => id !== setterId)) {
        const data = { gameId: await create([userId]), seat: 0 };
        await tx.roomPlayer.updateMany({ where: { token, userId }, data });
      }
      await enterStage(core, tx, room, {
        stage: 'playing',
        seconds: next.plan.seconds,
        plan: JSON.stringify(withRound(next.plan, next.round, { puzzleId: puzzle.id })),
        round: next.round,
        puzzleId: puzzle.id,
        setterId,
      });
      outcome = 'dealt';
    },
    (tx) => lockUsers(tx, present),
  );
  if (outcome === 'someone has gone') return beginPlay(core, seen, next, secret);
  // Nobody waits for the coach. If this fails, the results ask again.
  if (outcome === 'dealt' && !show) askCoach(core, seen.makerId, puzzle.id).catch(() => null);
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
