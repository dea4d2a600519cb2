// A show's phrase on the big screen.
import type { Core } from '../../core/index.ts';
import type { Name } from '../../engine/message.ts';
import type { Contender } from '../../engine/party.ts';
import { template, type Part } from '../../web/page.ts';
import { showOf } from './clock.ts';
import { nameOf, WITH_NAME } from './names.ts';
import type { Room } from './rooms.ts';
import { teamName } from './sides.ts';

const showPart = template<{ kind: string; stage: Part }>('rooms/show-stage');

/** One a seat, named as the room names them. Someone who has left keeps their seat's name. */
export async function contendersIn(
  { db }: Core,
  gameId: string,
  seats: readonly { userId: string | null; name: Name }[],
): Promise<Contender[]> {
  const players = await db.roomPlayer.findMany({
    where: { gameId, userId: { in: seats.flatMap(({ userId }) => userId ?? []) } },
    include: WITH_NAME,
  });
  return seats.map(({ userId, name }) => {
    const player = players.find((each) => each.userId === userId);
    if (!player) return { name, holder: null, total: 0 };
    const { team, total } = player;
    return team === null
      ? { name: nameOf(player), holder: null, total }
      : { name: teamName(team), holder: nameOf(player), total };
  });
}

/** Null unless a show's phrase is in play. `clock` is drawn beside whose turn it is. */
export async function showStage(
  core: Core,
  room: Room,
  clock: Part | null = null,
): Promise<Part | null> {
  const found = await showOf(core, room);
  const game = found && (await core.store.load(found.id));
  if (!game?.definition.show) return null;
  const { row, seats, referee, state } = game;
  const { kind, show } = game.definition;
  const contenders = await contendersIn(core, row.id, seats);
  const stage = show.stage(referee.view(state, 0), contenders, referee.pack);
  return showPart({ kind, stage: template(`games/${kind}/stage`)({ stage, clock }) });
}
