// Players' names. A namesake's number is stored, so that a phone can name one player without reading the rest.
import { looksOf } from '../../core/identity/looks.ts';
import { labelOf, numbered, type Label } from '../../core/identity/names.ts';
import type { RoomPlayerRow, Transaction } from '../../db/client.ts';
import type { Name } from '../../engine/message.ts';

/** For the `include` of a query on players. */
export const WITH_NAME = { user: { select: { name: true } } } as const;

interface Named {
  namesake: number | null;
  user: { name: string };
}

/** A name in two pieces, for a place that may have to cut the first one short. */
export interface SplitName {
  plain: Name;
  namesake: number | null;
}

export interface NamedPlayer extends RoomPlayerRow, SplitName {
  name: Name;
}

function labelFor({ namesake, user }: Named): Label {
  const label = labelOf(user.name);
  return namesake === null ? label : numbered(label, String(namesake));
}

export const nameOf = (player: Named): Name => labelFor(player).shown;

function named(row: RoomPlayerRow & Named): NamedPlayer {
  return { ...row, name: nameOf(row), plain: labelOf(row.user.name).shown };
}

/** In order of arrival, with those who were removed. */
export async function rosterOf(tx: Transaction, token: string): Promise<NamedPlayer[]> {
  const rows = await tx.roomPlayer.findMany({
    where: { token },
    orderBy: { place: 'asc' },
    include: WITH_NAME,
  });
  return rows.map(named);
}

/** The first Sam stays Sam, and the next is Sam 2 while the room has two. Whoever calls holds the room's lock. */
export async function tellApart(tx: Transaction, token: string): Promise<void> {
  const players = await tx.roomPlayer.findMany({
    where: { token },
    orderBy: { place: 'asc' },
    select: { userId: true, namesake: true, ...WITH_NAME },
  });
  const bearers = new Map<string, number>();
  for (const { user } of players)
    for (const look of new Set(looksOf(labelOf(user.name).text)))
      bearers.set(look, (bearers.get(look) ?? 0) + 1);
  const taken = new Set<string>();
  for (const { userId, user, namesake: before } of players) {
    const looks = (namesake: number | null): readonly string[] =>
      looksOf(labelFor({ namesake, user }).text);
    let namesake = looks(null).every((look) => bearers.get(look) === 1) ? null : before;
    while (looks(namesake).some((look) => taken.has(look))) namesake = (namesake ?? 1) + 1;
    for (const look of looks(namesake)) taken.add(look);
    if (namesake !== before)
      await tx.roomPlayer.updateMany({ where: { token, userId }, data: { namesake } });
  }
}

export async function findPlayer(
  tx: Transaction,
  token: string,
  userId: string,
): Promise<NamedPlayer | null> {
  const row = await tx.roomPlayer.findFirst({ where: { token, userId }, include: WITH_NAME });
  return row && named(row);
}
