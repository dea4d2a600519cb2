import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import type { TableRow } from '../../db/client.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Action, GamePageParts } from '../../web/feature.ts';
import { playerOf } from '../../web/identity.ts';
import { template, type Part } from '../../web/page.ts';
import { reportLink } from '../../web/report-link.ts';
import { PACES } from './paces.ts';
import { rematchOf } from './rematches.ts';

const waiting = template<{
  id: string;
  token: string;
  names: Name[];
  timeAllowed: Message;
  /** Until the viewer may go on without them. */
  secondsLeft: number;
}>('tables/waiting');

function waitingPart(game: VisibleGame, { token, idleMinutes }: TableRow, now: Date): Part {
  const deadline = game.movedAt.getTime() + idleMinutes * 60_000;
  return waiting({
    id: game.id,
    token,
    names: game.waitingFor,
    timeAllowed: (PACES.find(({ minutes }) => minutes === idleMinutes) ?? PACES[0]).label,
    secondsLeft: Math.max(0, Math.ceil((deadline - now.getTime()) / 1000)),
  });
}

const REMATCH_LABELS = {
  empty: msg('Offer a rematch'),
  waiting: msg('Join the rematch'),
  playing: msg('Go to the rematch'),
};

async function rematch({ db }: Core, table: TableRow, userId: string): Promise<Action> {
  const label = REMATCH_LABELS[(await rematchOf(db, table, userId))?.stage ?? 'empty'];
  return { label, path: `/tables/${table.token}/rematch`, fields: {}, live: true };
}

export async function tableOnGamePage(
  core: Core,
  game: VisibleGame,
  req: Request,
): Promise<GamePageParts> {
  const table = await core.db.table.findUniqueOrThrow({ where: { gameId: game.id } });
  return {
    events: `/tables/${table.token}/events`,
    resignWarning: msg('You lose, and leave the table. Any others play on.'),
    nextStep: game.over ? await rematch(core, table, playerOf(req).id) : null,
    footnote: reportLink(req, `/games/${game.id}`, game.players),
    ...(game.yourTurn
      ? { title: msg('Your turn in {game}', { game: game.definition.name }) }
      : { belowBoard: waitingPart(game, table, core.now()) }),
  };
}
