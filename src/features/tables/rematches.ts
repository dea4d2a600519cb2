import type { TableRow, Transaction } from '../../db/client.ts';

export interface Rematch {
  token: string;
  /** `waiting` is a lobby with someone in it, and `playing` a game in which the user still plays. */
  stage: 'empty' | 'waiting' | 'playing';
}

/** A finished table's rematch, for as long as there is anything in it for this user. */
export async function rematchOf(
  tx: Transaction,
  { rematchToken: token }: TableRow,
  userId: string,
): Promise<Rematch | null> {
  const next =
    token && (await tx.table.findUnique({ where: { token }, include: { members: true } }));
  if (!next) return null;
  const { gameId, members } = next;
  if (!gameId) return { token, stage: members.length > 0 ? 'waiting' : 'empty' };
  const playing = await tx.seat.count({ where: { gameId, userId, status: 'playing' } });
  return playing > 0 ? { token, stage: 'playing' } : null;
}
