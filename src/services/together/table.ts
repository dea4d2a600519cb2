import type { NamedSeat, Sitting } from '../play/stored-game.ts';

/** What a game's page knows of the live table that it is played at. */
export interface TableStatus {
  token: string;
  /** The other people who are to move, while the viewer can only wait. */
  waitingFor: string[];
  idleMinutes: number;
  /** When the viewer may go on without them. */
  deadline: Date;
  rematchOffered: boolean;
}

export function awaited({ seats, own }: Sitting): NamedSeat[] {
  return own.status === 'playing' && !own.toAct ? seats.filter((seat) => seat.toAct) : [];
}

export function tableStatus(sitting: Sitting): TableStatus | null {
  const { table, row } = sitting;
  if (!table) return null;
  return {
    token: table.token,
    waitingFor: awaited(sitting).map(({ name }) => name),
    idleMinutes: table.idleMinutes,
    deadline: new Date(row.movedAt.getTime() + table.idleMinutes * 60_000),
    rematchOffered: table.rematchToken !== null,
  };
}
