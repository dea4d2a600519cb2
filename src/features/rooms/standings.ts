// Who is ahead: each player, or each team.
import type { Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import type { NamedPlayer, SplitName } from './names.ts';
import { ranksOf } from './points.ts';
import { teamName } from './sides.ts';

export interface Standing extends SplitName {
  rank: number;
  name: Name;
  /** Empty unless it is a team. */
  members: Name[];
  /** In the latest round. */
  points: number;
  total: number;
}

/** Best first. It leaves out those who have arrived since the last round was scored. */
export function standingsOf(players: readonly NamedPlayer[]): Standing[] {
  const scored = players.filter(({ rank }) => rank !== null);
  const hasTeams = scored.some(({ team }) => team !== null);
  const sides = new Map<number, NamedPlayer[]>();
  for (const player of scored) {
    const key = hasTeams ? player.team : player.place;
    if (key !== null) sides.set(key, [...(sides.get(key) ?? []), player]);
  }
  const lines = [...sides].map(([team, side]) => ({
    name: hasTeams ? teamName(team) : at(side, 0).name,
    plain: hasTeams ? teamName(team) : at(side, 0).plain,
    namesake: hasTeams ? null : at(side, 0).namesake,
    members: hasTeams ? side.map(({ name }) => name) : [],
    points: Math.max(...side.map(({ points }) => points)),
    // Someone who was removed for a while has had only some of its points.
    total: Math.max(...side.map(({ total }) => total)),
  }));
  const ranks = ranksOf(lines.map(({ total }) => total));
  return lines
    .map((line, index) => ({ ...line, rank: at(ranks, index) }))
    .sort((a, b) => a.rank - b.rank);
}
