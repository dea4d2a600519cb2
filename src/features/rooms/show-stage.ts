// A show's phrase on the big screen.
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Contender } from '../../engine/party.ts';
import { inPack, template, type Part } from '../../web/page.ts';
import { showOf } from './clock.ts';
import { nameOf, WITH_NAME } from './names.ts';
import type { Room } from './rooms.ts';
import { teamName } from './sides.ts';

const showPart = template<{ kind: string; stage: Part }>('rooms/show-stage');

/** One a seat, named as the room names them. Someone who has left, or been removed, is not named. */
export function contendersIn(
  { db }: Core,
  gameId: string,
  seats: readonly { userId: string | null }[],
): Promise<Contender[]> {
  const playerAt = (seat: number, userId?: string) =>
    db.roomPlayer.findFirst({
      where: { gameId, seat, userId, removed: false },
      include: WITH_NAME,
    });
  return Promise.all(
    seats.map(async ({ userId }, seat) => {
      const holder = userId ? await playerAt(seat, userId) : null;
      const player = holder ?? (await playerAt(seat));
      if (!player) return { name: msg('Someone'), holder: null, total: null };
      const { team, total } = player;
      return team === null
        ? { name: nameOf(player), holder: null, total }
        : { name: teamName(team), holder: holder && nameOf(holder), total };
    }),
  );
}

/** Null unless a show's phrase is in play. */
export async function showStage(core: Core, room: Room): Promise<Part | null> {
  const found = await showOf(core, room);
  const game = found && (await core.store.load(found.id));
  if (!game?.definition.show) return null;
  const { row, seats, referee, state } = game;
  const { kind, show } = game.definition;
  const contenders = await contendersIn(core, row.id, seats);
  const stage = show.stage(referee.view(state, 0), contenders, referee.pack);
  return inPack(
    referee.pack,
    showPart({ kind, stage: template(`games/${kind}/stage`)({ stage }) }),
  );
}
