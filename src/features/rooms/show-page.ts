// What makes a game's page a show's controller.
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { msg } from '../../engine/message.ts';
import type { GamePageParts } from '../../web/feature.ts';
import { template } from '../../web/page.ts';
import { showOf } from './clock.ts';
import { roomPath, type Room } from './rooms.ts';
import { contendersIn } from './show-stage.ts';

const yourTurn = template('rooms/your-turn')({});
const turnOver = template<{ path: string }>('rooms/round-over');

/** These take the place of a race's. */
export async function showParts(
  core: Core,
  game: VisibleGame,
  room: Room,
  userId: string,
): Promise<GamePageParts> {
  const path = roomPath(room.token);
  const contenders = await contendersIn(core, game.id, game.players);
  const own = contenders[game.players.findIndex((player) => player.userId === userId)];
  const parts: GamePageParts = {
    ...(own?.holder && { progress: msg('You play for {team}', { team: own.name }) }),
    events: `${path}/screen/events`,
    names: contenders.map(({ name }) => name),
    vacant: contenders.flatMap(({ total }, seat) => (total === null ? seat : [])),
    resignWarning: msg('You sit out the rest of this phrase, and score nothing for it.'),
  };
  const { status, score } = game;
  if (game.over) {
    const kept = msg('You keep {score, plural, one {# point} other {# points}}.', { score });
    return { ...parts, remarks: status === 'lost' && score > 0 ? [kept] : [] };
  }
  if (!game.yourTurn) return parts;
  // This very request may have passed the turn, after the game was read.
  if ((await showOf(core, room))?.moves !== game.moves)
    return { ...parts, livePage: { path, refreshIn: 1 }, aboveBoard: turnOver({ path }) };
  const title = msg('Your turn in {game}', { game: game.definition.name });
  return { ...parts, title, belowBoard: yourTurn };
}
