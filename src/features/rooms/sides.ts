// The sides of a show: who plays together, who holds a team's controls, and who starts.
import type { RoomPlayerRow as Player, Transaction } from '../../db/client.ts';
import { msg, type Message } from '../../engine/message.ts';
import { RESIGN } from '../../engine/referee.ts';
import { at } from '../../engine/result.ts';
import type { Plan } from './plan.ts';
import { ranksOf } from './points.ts';
import type { Room } from './rooms.ts';

const TEAM_NAMES = [
  msg('Team Fox'),
  msg('Team Owl'),
  msg('Team Bear'),
  msg('Team Hare'),
  msg('Team Otter'),
  msg('Team Wolf'),
];

/** What teams are made up to, where there are more players than seats and the host chose no number. */
const USUAL_TEAM_SIZE = 3;

export const teamName = (team: number): Message => at(TEAM_NAMES, team - 1);

/** Those who are dealt one seat between them. */
export interface Side {
  /** Null for someone who plays alone. */
  team: number | null;
  total: number;
  /** The first holds the controls. */
  members: Player[];
}

/** Whoever has waited longest for a turn comes first. */
const byLongestWait = (a: Player, b: Player): number =>
  a.lastTurn - b.lastTurn || a.place - b.place;

const byNeed = (a: Side, b: Side): number =>
  a.members.length - b.members.length || a.total - b.total;

/** Teams stay as they are, and a newcomer joins the smallest and shares its total. */
function teamsOf(players: Player[], count: number): Side[] {
  const teams = Array.from({ length: count }, (_, index): Side => {
    const members = players.filter(({ team }) => team === index + 1);
    return { team: index + 1, total: Math.max(0, ...members.map(({ total }) => total)), members };
  });
  for (const player of players.filter(({ team }) => team === null)) {
    const smallest = at(teams.toSorted(byNeed), 0);
    if (smallest.members.push(player) === 1) smallest.total = player.total;
  }
  for (const { members } of teams) members.sort(byLongestWait);
  return teams.filter(({ members }) => members.length > 0);
}

function divide(players: Player[], chosen: number | null, seats: number): Side[] {
  const standing = new Set(players.flatMap(({ team }) => team ?? []));
  if (standing.size > 1) return teamsOf(players, Math.max(chosen ?? 0, ...standing));

  const unplaced = players.map((player) => ({ ...player, team: null }));
  if (chosen !== null) return teamsOf(unplaced, chosen);
  if (players.length <= seats)
    return unplaced.map((player) => ({ team: null, total: player.total, members: [player] }));
  // If the room outgrows its seats in mid-match, each of the leaders begins a team with their total.
  const isUnderWay = players.some(({ total }) => total > 0);
  const count = isUnderWay ? seats : Math.min(seats, Math.ceil(players.length / USUAL_TEAM_SIZE));
  return teamsOf(
    unplaced.toSorted((a, b) => b.total - a.total),
    count,
  );
}

/**
 * In order of play. Nobody starts twice before every side has started, and a side that had no turn
 * in the last phrase comes before one that did. Both carry on from match to match.
 */
export function sidesOf(
  players: Player[],
  { plan, round }: { plan: Plan; round: number },
  seats: number,
): Side[] {
  const current = round === 1 ? players.map((one) => ({ ...one, team: null, total: 0 })) : players;
  const latest = ({ members }: Side, step: 'lastStart' | 'lastTurn'): number =>
    Math.max(...members.map((member) => member[step]));
  return divide(current, plan.teams, seats).sort(
    (a, b) =>
      latest(a, 'lastStart') - latest(b, 'lastStart') ||
      latest(a, 'lastTurn') - latest(b, 'lastTurn'),
  );
}

/** `create` makes the game for those who hold the controls, and gives its id. */
export async function seatSides(
  tx: Transaction,
  { token, step }: Room,
  sides: Side[],
  create: (userIds: string[]) => Promise<string>,
): Promise<void> {
  const holders = sides.map(({ members }) => at(members, 0).userId);
  const gameId = await create(holders);
  for (const [seat, { team, total, members }] of sides.entries()) {
    const where = { token, userId: { in: members.map(({ userId }) => userId) } };
    await tx.roomPlayer.updateMany({ where, data: { gameId, seat, team, total } });
  }
  const starter = { token, userId: at(holders, 0) };
  await tx.roomPlayer.updateMany({ where: starter, data: { lastStart: step + 1 } });
}

/** As a phrase ends. Someone whose turn never came keeps their place in the queue. */
export async function noteTurns(tx: Transaction, { token, step, puzzleId }: Room): Promise<void> {
  const game = { puzzleId: puzzleId ?? '' };
  const turns = await tx.attempt.groupBy({ by: 'seat', where: { game, move: { not: RESIGN } } });
  const seats = await tx.seat.findMany({
    where: { game, position: { in: turns.map(({ seat }) => seat) } },
    select: { userId: true },
  });
  const where = { token, userId: { in: seats.flatMap(({ userId }) => userId ?? []) } };
  await tx.roomPlayer.updateMany({ where, data: { lastTurn: step } });
}

/** Each player's place, from their totals. A team takes up one place, however large it is. */
export function ranksBySide(players: Player[], totals: number[]): number[] {
  const sides = players.map(({ team, userId }) => team ?? userId);
  const best = new Map<number | string, number>();
  for (const [index, side] of sides.entries())
    best.set(side, Math.max(best.get(side) ?? 0, at(totals, index)));
  const ranks = ranksOf([...best.values()]);
  const rankOf = new Map([...best.keys()].map((side, index) => [side, at(ranks, index)]));
  return sides.map((side) => rankOf.get(side) ?? 0);
}
