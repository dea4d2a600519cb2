import { boardAt } from '../../core/play/replay.ts';
import type { NamedSeat, PlayersGame } from '../../core/play/stored-game.ts';
import { visibleGame } from '../../core/play/visible-game.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { isPlayed, TIME_UP, type LoggedMove } from '../../engine/referee.ts';
import { at } from '../../engine/result.ts';
import { inPack, template, withQuery, type Link, type Page, type Part } from '../../web/page.ts';
import { moveName } from '../../web/word-links.ts';
import { boardOf, gameName, gameTitle } from './parts.ts';
import { stepper } from './stepper.ts';

const replay = template<{
  kind: string;
  title: Part;
  note: Message | null;
  back: Link;
  stepper: Part;
  news: Message;
  board: Part;
  moves: { number: number; path: string; current: boolean; text: string | Message; by: Name }[];
}>('play/replay');

const whyNoMove = (move: string, { timedOut }: NamedSeat): Message =>
  move === TIME_UP || timedOut ? msg('ran out of time') : msg('resigned');

/** Where a replay is, and leads back to, for whoever is looking. */
interface Frame {
  path: string;
  /** For someone who is not the player, and whom the board would call "you". */
  note: Message | null;
  back: Link;
}

function playersFrame({ row }: PlayersGame): Frame {
  return {
    path: `/games/${row.id}/replay`,
    note: null,
    back: { label: msg('Back to the result'), path: `/games/${row.id}` },
  };
}

/** A game as its player saw it, after `step` of its moves. */
export function replayPage(
  game: PlayersGame,
  log: readonly LoggedMove[],
  step: number,
  { path, note, back }: Frame = playersFrame(game),
): Page {
  const { definition, seats } = game;
  const board = boardAt(game, log, step);
  const visible = visibleGame(game);
  const name = gameName(visible);
  const main = replay({
    kind: definition.kind,
    title: gameTitle(visible, msg('{game} replay', { game: name })),
    note,
    back,
    stepper: stepper(path, step, 0, log.length),
    news: board.status,
    board: boardOf(definition, board),
    moves: log.map(({ seat, move }, index) => ({
      number: index + 1,
      path: withQuery(path, { move: index + 1 }),
      current: index + 1 === step,
      text: isPlayed(move)
        ? moveName(definition, move, visible.pack)
        : whyNoMove(move, at(seats, seat)),
      by: at(seats, seat).name,
    })),
  });
  return {
    title: msg('Replay of {game}', { game: name }),
    main: inPack(visible.pack, main),
    inPlace: true,
  };
}
