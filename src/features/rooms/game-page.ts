// What a room adds to the page of one of its games. It is drawn after every move, so it asks for little.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { rulesOf } from '../../core/play/modes.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { msg } from '../../engine/message.ts';
import type { GamePageParts } from '../../web/feature.ts';
import { playerOf } from '../../web/identity.ts';
import { template, type Part } from '../../web/page.ts';
import type { Clock } from './clock.ts';
import { checkIn, isHost } from './hosting.ts';
import { phoneFrame } from './phone-frame.ts';
import { findRoom, idleSince, roomPath, type Room } from './rooms.ts';
import { showParts } from './show-page.ts';

const gameClock = template<{ path: string; clock: Part | null }>('rooms/game-clock');
const pausedPart = template<{ path: string; hosting: Part | null }>('rooms/game-paused');
const roundOver = template<{ path: string }>('rooms/round-over');

const WAITING = msg('Waiting for the others. The room’s points come when the round ends.');

/** The others are still looking for the answer that a lost game's board shows. */
const CURTAIN = { news: msg('Your round is over.'), part: template('rooms/curtain')({}) };

/** The room in whose round in play this game is. */
async function roomPlaying(
  core: Core,
  clock: Clock,
  game: VisibleGame,
  userId: string,
): Promise<Room | null> {
  const players = { some: { gameId: game.id, userId, removed: false } };
  const seen = await findRoom(core, { stage: 'playing', players });
  if (!seen) return null;
  // Nothing can have fallen due while this racer plays on and the clock has time left.
  const hasTime = !seen.deadline || seen.deadline > core.now();
  if (game.mode === 'race' && !game.over && hasTime) return seen;
  const room = await clock.find(seen.token);
  return room?.step === seen.step ? room : null;
}

async function inPlay(
  core: Core,
  req: Request,
  game: VisibleGame,
  room: Room,
): Promise<GamePageParts> {
  if (isHost(room, req.user?.id)) await checkIn(core, room);
  const { path, round, clock, refreshIn, hosting } = await phoneFrame(core, req, room);
  const isPaused = room.pausedLeft !== null;
  return {
    events: `${path}/events`,
    livePage: { path, refreshIn },
    progress: round ?? undefined,
    besideTitle: gameClock({ path, clock }),
    aboveBoard: isPaused ? pausedPart({ path, hosting }) : undefined,
    footnote: isPaused ? null : hosting,
    resignWarning: msg('This ends your round. You keep the points for what you have found.'),
    remarks: [WAITING],
    waits: true,
    ...(game.mode === 'show' && (await showParts(core, game, room, playerOf(req).id))),
    ...(game.mode === 'race' && game.status === 'lost' && { curtain: CURTAIN }),
  };
}

/** A game does not name its room once the next round is dealt, so this is the room that its player is in. */
async function afterPlay(
  { db, now }: Core,
  game: VisibleGame,
  userId: string,
): Promise<GamePageParts> {
  const room = await db.room.findFirst({
    where: { players: { some: { userId } }, activeAt: { gt: idleSince(now()) } },
    orderBy: { activeAt: 'desc' },
    select: { token: true },
  });
  if (!room) return {};
  const path = roomPath(room.token);
  return {
    wayBack: path,
    nextStep: { label: msg('Back to the room'), path },
    // This very request may have ended the round, after the game was read.
    aboveBoard: game.status === 'playing' ? roundOver({ path }) : undefined,
  };
}

export async function roomOnGamePage(
  core: Core,
  clock: Clock,
  game: VisibleGame,
  req: Request,
): Promise<GamePageParts> {
  if (!rulesOf(game.mode).inRoom) return {};
  const userId = playerOf(req).id;
  const room = await roomPlaying(core, clock, game, userId);
  return room ? inPlay(core, req, game, room) : afterPlay(core, game, userId);
}
