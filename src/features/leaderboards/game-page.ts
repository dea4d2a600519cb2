import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { placeOf, type Place } from '../../db/place-query.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { GamePageParts } from '../../web/feature.ts';
import { template, withQuery } from '../../web/page.ts';
import { todayFor } from '../../web/request.ts';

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

export async function ranksOnGamePage(
  core: Core,
  { day, over, score, rankedFrom, struck, definition: { kind } }: VisibleGame,
  req: Request,
): Promise<GamePageParts> {
  if (!day || !over) return {};
  const board = { label: msg('Leaderboard'), path: withQuery('/leaderboards', { game: kind }) };
  const actions = can(req.user, 'see strangers') ? [board] : [];
  if (struck) return { actions, remarks: [STRUCK] };
  const now = core.now();
  const hours = rankedFrom ? Math.ceil((rankedFrom.getTime() - now.getTime()) / HOUR_MS) : 0;
  const tell = day === todayFor(req, now) ? placeToday : placeOnAnotherDay;
  return {
    actions,
    badges: hours > 0 && !req.user?.hidden ? [early({ hours })] : [],
    remarks: [tell(await placeOf(core.db, { day, kind, score }), score)],
  };
}
