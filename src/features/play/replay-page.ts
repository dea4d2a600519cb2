import { boardAt } from '../../core/play/replay.ts';
import type { NamedSeat, PlayersGame } from '../../core/play/stored-game.ts';
import { visibleGame } from '../../core/play/visible-game.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { RESIGN, type LoggedMove } from '../../engine/referee.ts';
import { at } from '../../engine/result.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { moveName } from '../../web/word-links.ts';
import { boardOf, gameTitle } from './parts.ts';
import { stepper } from './stepper.ts';

const replay = template<{
  id: string;
  kind: string;
  title: Part;
  stepper: Part;
  news: Message;
  board: Part;
  moves: { number: number; path: string; current: boolean; text: string | Message; by: Name }[];
}>('play/replay');

const leaving = ({ timedOut }: NamedSeat): Message =>
  timedOut ? msg('ran out of time') : msg('resigned');

/** A finished game, after `step` of its moves. */
export function replayPage(game: PlayersGame, log: readonly LoggedMove[], step: number): Page {
  const { definition, row, seats } = game;
  const path = `/games/${row.id}/replay`;
  const board = boardAt(game, log, step);
  const main = replay({
    id: row.id,
    kind: definition.kind,
    title: gameTitle(visibleGame(game), msg('{game} replay', { game: definition.name })),
    stepper: stepper(path, step, 0, log.length),
    news: board.status,
    board: boardOf(definition, board),
    moves: log.map(({ seat, move }, index) => ({
      number: index + 1,
      path: withQuery(path, { move: index + 1 }),
      current: index + 1 === step,
      text: move === RESIGN ? leaving(at(seats, seat)) : moveName(definition, move),
      by: at(seats, seat).name,
    })),
  });
  return { title: msg('Replay of {game}', { game: definition.name }), main, inPlace: true };
}
