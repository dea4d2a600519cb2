// Party rooms: one big screen, and everyone's phone.
import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { barToMove, Clock } from './clock.ts';
import { claimRoomCode } from './door.ts';
import { exportRooms } from './export.ts';
import { roomOnGamePage } from './game-page.ts';
import { hostRoutes } from './host-routes.ts';
import { close, takeControlsFrom } from './hosting.ts';
import { phoneRoutes } from './phone-routes.ts';
import { leaveAll, movePlaces } from './players.ts';
import { noteMove } from './results.ts';
import { findRoom, idleSince, roomOf, screenTopic } from './rooms.ts';
import { screenRoutes } from './screen-routes.ts';
import { onClubPage, onHomePage } from './ways-in.ts';

export function rooms(core: Core): Feature {
  const { db, now } = core;
  const clock = new Clock(core);
  const routes = Router().use(hostRoutes(core, clock), screenRoutes(core, clock));
  routes.use(phoneRoutes(core, clock));
  return {
    routes,
    onHomePage: (req) => onHomePage(core, req),
    onClubPage: (req, club) => onClubPage(core, req, club),
    claimCode: (_req, code) => claimRoomCode(core, code),
    onGamePage: (game, req) => roomOnGamePage(core, clock, game, req),
    barToMove: (gameId) => barToMove(core, gameId),
    async isStillSought(gameId) {
      const players = { some: { gameId, game: { mode: 'race' } } };
      return (await findRoom(core, { stage: 'playing', players })) !== null;
    },
    gameMoved: (tx, game) => noteMove(core, tx, game),
    async topicOf(tx, gameId) {
      const player = await tx.roomPlayer.findFirst({ where: { gameId }, select: { token: true } });
      return player ? screenTopic(player.token) : undefined;
    },
    exportOf: (userId) => ({ rooms: exportRooms(core, userId) }),
    usersMerged: movePlaces,
    userRemoved: (tx, userId) => leaveAll(core, tx, userId),
    withdrewFromClub: (tx, clubId, userIds) => takeControlsFrom(core, tx, clubId, userIds),
    /** It closes at once, and the sweep ends its games. */
    async clubRemoved(tx, clubId) {
      await tx.room.updateMany({ where: { clubId }, data: { activeAt: new Date(0) } });
    },
    async sweep() {
      const idle = await db.room.findMany({ where: { activeAt: { lte: idleSince(now()) } } });
      for (const row of idle) await close(core, roomOf(row));
    },
  };
}
