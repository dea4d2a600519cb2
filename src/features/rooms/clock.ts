// A room's clock is a deadline in its row. No timer runs: whichever page is next fetched, from any
// instance, acts on what has fallen due, and pages fetch themselves at the deadline.
import type { Core } from '../../core/index.ts';
import type { GameRow } from '../../db/client.ts';
import { msg, type Message } from '../../engine/message.ts';
import { renewCode } from './codes.ts';
import { beginPlay, beginRound, playersIn } from './deals.ts';
import { endRound } from './results.ts';
import { atSameStep, enterStage, FEWEST_PLAYERS, findRoom, type Room } from './rooms.ts';

/** A show's phrase is given up when every seat has let this many turns in a row run out. */
const IDLE_CIRCUITS = 2;
/** A solved phrase stays on the stage for this long, while its last tiles turn. */
const CURTAIN_SECONDS = 4;

const PAUSED = msg('The host has paused the game, so that was not played.');
const TIME_UP = msg('Time ran out, so that was not played.');

/** The game that a show's seats share. */
export async function showOf(
  { db }: Core,
  { stage, plan, puzzleId }: Room,
): Promise<Pick<GameRow, 'id' | 'status' | 'moves' | 'movedAt'> | null> {
  if (stage !== 'playing' || plan?.format !== 'show' || !puzzleId) return null;
  const select = { id: true, status: true, moves: true, movedAt: true } as const;
  return db.game.findFirst({ where: { puzzleId }, select });
}

/** In a show, each move starts the turn's clock again. */
export async function deadlineOf(core: Core, room: Room): Promise<Date | null> {
  const show = room.deadline && (await showOf(core, room));
  if (!show || !room.deadline) return room.deadline;
  if (show.status === 'over') return new Date(show.movedAt.getTime() + 1000 * CURTAIN_SECONDS);
  const afterMove = show.movedAt.getTime() + 1000 * (room.plan?.seconds ?? 0);
  return new Date(Math.max(room.deadline.getTime(), afterMove));
}

async function isDue(core: Core, room: Room): Promise<boolean> {
  const deadline = await deadlineOf(core, room);
  return deadline !== null && deadline <= core.now();
}

/** Why a move in this game may not be played just now. */
export async function barToMove(core: Core, gameId: string): Promise<Message | null> {
  const room = await findRoom(core, { players: { some: { gameId } } });
  if (room?.stage !== 'playing') return TIME_UP;
  if (room.pausedLeft !== null) return PAUSED;
  return (await isDue(core, room)) ? TIME_UP : null;
}

/** Nobody waits for an idle player: one whose phone has been away since before this round. */
async function isPlayedOut(core: Core, room: Room): Promise<boolean> {
  if (room.plan?.format === 'show') return false;
  const players = { token: room.token, removed: false, gameId: { not: null } };
  const awaited = { endedLeft: null, idle: false };
  const { roomPlayer } = core.db;
  const select = { place: true };
  if (await roomPlayer.findFirst({ where: { ...players, ...awaited }, select })) return false;
  return Boolean(
    await roomPlayer.findFirst({ where: { ...players, endedLeft: { not: null } }, select }),
  );
}

export function endMatch(core: Core, seen: Room): Promise<void> {
  return atSameStep(core, seen, (tx, room) =>
    enterStage(core, tx, room, { stage: 'podium', seconds: null }),
  );
}

/** Does what the deadline would, or in a show ends the phrase. */
export async function moveOn(core: Core, room: Room): Promise<void> {
  const { stage, plan, round } = room;
  if (!plan || stage === 'podium') return;
  if (stage === 'playing') return endRound(core, room);
  if ((await playersIn(core.db, room.token)).length < FEWEST_PLAYERS) return endMatch(core, room);
  // A setter who lets the time run out races with the rest, on an ordinary deal.
  if (stage === 'setting') return beginPlay(core, room, { plan, round });
  if (round < plan.rounds.length) return beginRound(core, room, { plan, round: round + 1 });
  return endMatch(core, room);
}

async function actOnWhatIsDue(core: Core, room: Room): Promise<boolean> {
  if (room.stage === 'playing' && (await isPlayedOut(core, room))) await endRound(core, room);
  else if (!(await isDue(core, room))) return false;
  else {
    const show = await showOf(core, room);
    if (
      show?.status !== 'playing' ||
      !(await core.play.passTurn(show.id, show.moves, IDLE_CIRCUITS))
    )
      await moveOn(core, room);
  }
  return true;
}

export class Clock {
  /** So that a room's phones, which all ask at once, share the work. */
  readonly #settling = new Map<string, Promise<Room | null>>();

  constructor(private readonly core: Core) {}

  /** The room as it is now, with anything that had fallen due done. */
  async find(token: string): Promise<Room | null> {
    // One that is under way may have looked before the move that this request follows.
    await this.#settling.get(token)?.catch(() => null);
    const settling =
      this.#settling.get(token) ?? this.#settle(token).finally(() => this.#settling.delete(token));
    this.#settling.set(token, settling);
    return settling;
  }

  async #settle(token: string): Promise<Room | null> {
    const room = await findRoom(this.core, { token });
    if (!room) return null;
    const renewed = await renewCode(this.core, room);
    const acted = room.deadline !== null && (await actOnWhatIsDue(this.core, room));
    return renewed || acted ? findRoom(this.core, { token }) : room;
  }
}
