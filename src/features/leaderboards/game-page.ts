import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { DEFAULT_LANGUAGE } from '../../core/puzzle-languages.ts';
import { placeOf, type Place } from '../../db/place-query.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { GamePageParts } from '../../web/feature.ts';
import { playerOf } from '../../web/identity.ts';
import { template, withQuery } from '../../web/page.ts';
import { todayFor } from '../../web/request.ts';
import { countedOverall, FIRST_LANGUAGE_COUNTS, TRY_COLUMNS } from './overall.ts';

const HOUR_MS = 3_600_000;
const STRUCK = msg(
  'An admin has struck this result, so it is not ranked. It stays in your history and your streak.',
);
const early = template<{ hours: number }>('leaderboards/early');

/** A score of 0 is given no rank: "joint 1st" of those who all gave up would be no praise. */
function placeToday({ rank, level, players }: Place, score: number): Message {
  if (players <= 1) return msg('You’re the first to finish it today.');
  if (score === 0) return msg('You’re one of {players, number} to finish it today.', { players });
  return level > 1
    ? msg('You’re joint {rank} of {players, number} so far today.', {
        rank: ordinal(rank),
        players,
      })
    : msg('You’re {rank} of {players, number} so far today.', { rank: ordinal(rank), players });
}

function placeOnAnotherDay({ rank, level, players }: Place, score: number): Message {
  if (players <= 1) return msg('Nobody else has finished this daily.');
  if (score === 0) return msg('You’re one of {players, number} to finish this daily.', { players });
  return level > 1
    ? msg('You’re joint {rank} of {players, number} in this daily.', {
        rank: ordinal(rank),
        players,
      })
    : msg('You’re {rank} of {players, number} in this daily.', { rank: ordinal(rank), players });
}

function ordinal(rank: number): Message {
  return msg('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { rank });
}

async function countsOverall({ db }: Core, userId: string, game: VisibleGame): Promise<boolean> {
  const { kind, hasLanguage } = game.definition;
  if (!hasLanguage) return true;
  const where = { userId, day: game.day, kind };
  const tries = await db.seat.findMany({ where, select: TRY_COLUMNS });
  return [...countedOverall(tries)].some(({ gameId }) => gameId === game.id);
}

export async function ranksOnGamePage(
  core: Core,
  game: VisibleGame,
  req: Request,
): Promise<GamePageParts> {
  const { day, over, score, rankedFrom, struck, language } = game;
  if (!day || !over) return {};
  const { kind } = game.definition;
  const query = { game: kind, ...(language !== DEFAULT_LANGUAGE && { language }) };
  const board = { label: msg('Leaderboard'), path: withQuery('/leaderboards', query) };
  const actions = can(req.user, 'see strangers') ? [board] : [];
  if (struck) return { actions, remarks: [STRUCK] };
  const now = core.now();
  const hours = rankedFrom ? Math.ceil((rankedFrom.getTime() - now.getTime()) / HOUR_MS) : 0;
  const tell = day === todayFor(req, now) ? placeToday : placeOnAnotherDay;
  return {
    actions,
    badges: hours > 0 && !req.user?.hidden ? [early({ hours })] : [],
    remarks: [
      tell(await placeOf(core.db, { day, kind, language, score }), score),
      ...((await countsOverall(core, playerOf(req).id, game)) ? [] : [FIRST_LANGUAGE_COUNTS]),
    ],
  };
}
