import { costliest, type GameReview, type ReviewedMove } from '../../core/coach/appraisal.ts';
import { MODES } from '../../core/play/modes.ts';
import { boardAt } from '../../core/play/replay.ts';
import type { NamedSeat, PlayersGame } from '../../core/play/stored-game.ts';
import { visibleGame, type VisibleGame } from '../../core/play/visible-game.ts';
import { isPoor } from '../../engine/coach.ts';
import type { Board } from '../../engine/definition.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { LoggedMove } from '../../engine/referee.ts';
import { inPack, template, withQuery, type Page, type Part } from '../../web/page.ts';
import { moveName, shownMoves } from '../../web/word-links.ts';
import { boardOf, gameName, gameTitle, stepper } from '../play/index.ts';
import { gradeBadge, GRADES } from './grades.ts';

const verdictPart = template<
  Pick<ReviewedMove, 'lesson' | 'why' | 'possible' | 'estimate'> & {
    /** Where the move stands in the game's story, if anywhere. */
    standing: Message | null;
    deed: Message | null;
    played: string | Message;
    best: string | Message | null;
    badge: Part;
    retry: { path: string; at: number } | null;
    nextMistake: string | null;
    detail: Part | null;
  }
>('coach/verdict');
const reviewPart = template<
  Pick<GameReview, 'skill' | 'summary'> & {
    id: string;
    kind: string;
    /** Whether it is one of a series, whose next step is on the game's own page. */
    inSeries: boolean;
    title: Part;
    /** A link to each person's review, if several shared the screen. */
    people: { name: Name; path: string; current: boolean }[];
    grades: { badge: Part; moves: number }[];
    stepper: Part | null;
    board: Part;
    verdict: Part | null;
    moves: {
      number: number;
      path: string;
      current: boolean;
      played: string | Message;
      badge: Part;
    }[];
  }
>('coach/review');

function standingOf(move: ReviewedMove, moves: ReviewedMove[]): Message | null {
  const turningPoint = costliest(moves);
  if (move === turningPoint) return msg('The turning point');
  return !turningPoint && move === moves.at(-1) ? msg('A game with no mistakes') : null;
}

function verdictOn(
  { id, definition }: VisibleGame,
  path: string,
  moves: ReviewedMove[],
  move: ReviewedMove,
): Part {
  const { grade, detail, played, best, index, lesson, why, possible, estimate } = move;
  const poor = moves.filter((other) => other !== move && isPoor(other.grade));
  const next = poor.find((other) => other.index > index) ?? poor[0];
  return verdictPart({
    lesson,
    why,
    possible,
    estimate,
    standing: standingOf(move, moves),
    deed: move.deed ?? null,
    played: shownMoves(definition, played),
    best: best && shownMoves(definition, best),
    badge: gradeBadge(grade),
    retry: isPoor(grade) ? { path: `/games/${id}/retry`, at: index } : null,
    nextMistake: next ? withQuery(path, { move: moves.indexOf(next) + 1 }) : null,
    detail: detail === null ? null : template(`games/${definition.kind}/review`)({ detail }),
  });
}

function boardFor(
  game: PlayersGame,
  log: readonly LoggedMove[],
  { position }: NamedSeat,
  { index, played, showsAfter: after = false }: ReviewedMove,
): Board {
  return boardAt(game, log, index + Number(after), position, { played, after });
}

/** The review, of one seat, open at its `step`th decision. */
export function reviewPage(
  game: PlayersGame,
  log: readonly LoggedMove[],
  { skill, summary, moves }: GameReview,
  { seat, step }: { seat: NamedSeat; step: number },
): Page {
  const visible = visibleGame(game);
  const { id, definition } = visible;
  const pathFor = ({ position }: { position: number }): string =>
    withQuery(`/games/${id}/review`, {
      seat: position === game.ownSeat.position ? undefined : position,
    });
  const path = pathFor(seat);
  const heading =
    visible.sharedBy.length > 0
      ? msg('{game} review for {name}', { game: gameName(visible), name: seat.name })
      : msg('{game} review', { game: gameName(visible) });
  const shown = moves[step - 1];
  const grades = GRADES.map((grade) => ({
    badge: gradeBadge(grade),
    moves: moves.filter((move) => move.grade === grade).length,
  }));
  const main = reviewPart({
    id,
    kind: definition.kind,
    inSeries: MODES[visible.mode].watched,
    title: gameTitle(visible, heading),
    people: visible.sharedBy.map((each) => ({
      name: each.name,
      path: pathFor(each),
      current: each.position === seat.position,
    })),
    skill,
    summary,
    grades: grades.filter((each) => each.moves > 0),
    stepper: shown ? stepper(path, step, 1, moves.length) : null,
    board: boardOf(definition, shown ? boardFor(game, log, seat, shown) : visible.board(null)),
    verdict: shown ? verdictOn(visible, path, moves, shown) : null,
    moves: moves.map(({ deed, played, grade }, index) => ({
      number: index + 1,
      path: withQuery(path, { move: index + 1 }),
      current: index + 1 === step,
      played: deed ?? moveName(definition, played, visible.pack),
      badge: gradeBadge(grade),
    })),
  });
  return {
    title: msg('Review of {game}', { game: gameName(visible) }),
    main: inPack(visible.pack, main),
    inPlace: true,
  };
}
