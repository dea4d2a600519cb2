import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import type { TableRow } from '../../db/client.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Action, GamePageParts } from '../../web/feature.ts';
import { template, type Part } from '../../web/page.ts';
import { PACES } from './paces.ts';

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

function rematch({ token, rematchToken }: TableRow): Action {
  const label = rematchToken ? msg('Join the rematch') : msg('Offer a rematch');
  return { label, path: `/tables/${token}/rematch`, fields: {}, primary: true, live: true };
}

export async function tableOnGamePage(
  { db, now }: Core,
  game: VisibleGame,
): Promise<GamePageParts> {
  const table = await db.table.findUniqueOrThrow({ where: { gameId: game.id } });
  return {
    events: `/tables/${table.token}/events`,
    resignWarning: msg('You lose, and leave the table. Any others play on.'),
    nextStep: game.over ? rematch(table) : null,
    ...(game.yourTurn
      ? { title: msg('Your turn in {game}', { game: game.definition.name }) }
      : { belowBoard: waitingPart(game, table, now()) }),
  };
}
