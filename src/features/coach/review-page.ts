import { MODES } from '../../core/play/modes.ts';
import { boardAt } from '../../core/play/replay.ts';
import type { NamedSeat, PlayersGame } from '../../core/play/stored-game.ts';
import { visibleGame } from '../../core/play/visible-game.ts';
import type { Grade } from '../../engine/coach.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { LoggedMove } from '../../engine/referee.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { moveName, shownMoves } from '../../web/word-links.ts';
import { boardOf, gameName, gameTitle, stepper } from '../play/index.ts';
import type { GameReview } from './worker.ts';

type ReviewedMove = GameReview['moves'][number];

/** Each has a mark as well as a colour, as in chess. */
const GRADES: Record<Grade, { label: Message; mark: string }> = {
  best: { label: msg('Best'), mark: '★' },
  good: { label: msg('Good'), mark: '✓' },
  inaccuracy: { label: msg('Inaccuracy'), mark: '?!' },
  mistake: { label: msg('Mistake'), mark: '?' },
  blunder: { label: msg('Blunder'), mark: '??' },
  luck: { label: msg('Pure luck'), mark: '~' },
};

const gradePart = template<{ grade: Grade; label: Message; mark: string }>('coach/grade');
const verdictPart = template<
  Pick<ReviewedMove, 'why' | 'possible' | 'estimate'> & {
    played: string | Message;
    best: string | Message | null;
    badge: Part;
    detail: Part;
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

const badgeFor = (grade: Grade): Part => gradePart({ grade, ...GRADES[grade] });

function verdictOn(
  definition: GameDefinition,
  { grade, detail, played, best, ...move }: ReviewedMove,
): Part {
  return verdictPart({
    ...move,
    played: shownMoves(definition, played),
    best: best && shownMoves(definition, best),
    badge: badgeFor(grade),
    detail: template(`games/${definition.kind}/review`)({ detail }),
  });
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
  const grades = (Object.keys(GRADES) as Grade[]).map((grade) => ({
    badge: badgeFor(grade),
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
    board: boardOf(
      definition,
      shown ? boardAt(game, log, shown.index, seat.position) : visible.board(null),
    ),
    verdict: shown ? verdictOn(definition, shown) : null,
    moves: moves.map(({ played, grade }, index) => ({
      number: index + 1,
      path: withQuery(path, { move: index + 1 }),
      current: index + 1 === step,
      played: moveName(definition, played),
      badge: badgeFor(grade),
    })),
  });
  return { title: msg('Review of {game}', { game: gameName(visible) }), main, inPlace: true };
}
