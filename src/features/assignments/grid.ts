// The report's table of members by words.
import { msg, type Message, type Name } from '../../engine/message.ts';
import { template, type Part } from '../../web/page.ts';
import { assignmentPath, isOfWords } from './assignments.ts';
import { MARKS, missesLabel, pointsLabel, stateLabel } from './labels.ts';
import {
  isFinished,
  type Cell,
  type Column,
  type Report,
  type State,
  type Totals,
} from './report.ts';

/** `look` is a place in the grid's `looks`. */
interface Square {
  look: number;
  begun: boolean;
}

interface Heading {
  label: Name;
  first: Message;
  second: Message;
}

const gridPart = template<{
  ofWords: boolean;
  caption: Message;
  firstTotal: Message;
  secondTotal: Message;
  /** A cell's replay is at its row's `path`, followed by its column's `pathEnd`. */
  columns: (Heading & { pathEnd: string })[];
  rows: { name: Name; total: Message; path: string; cells: Square[] }[];
  looks: Part[];
  legend: { style: string; mark: string; label: Message }[];
}>('assignments/grid');
const cellPart = template<{
  style: string;
  label: Message;
  mark: string;
  hasAside: boolean;
  /** The misses, or the score. */
  number: number | null;
  hinted: string;
}>('assignments/cell');

const HINTED = '?';
const styleOf = (state: State): string => `is-${state.replace(' ', '-')}`;

function labelOf(cell: Cell, ofWords: boolean): Message {
  const state = stateLabel(cell.state, ofWords);
  if (cell.state === 'not set' || cell.state === 'not begun') return state;
  const figure = ofWords ? missesLabel(cell.misses) : isFinished(cell) && pointsLabel(cell.score);
  const result = figure ? msg('{state}, {figure}', { state, figure }) : state;
  return cell.hints > 0 ? msg('{result}, with hints', { result }) : result;
}

/** A full report has 10,000 cells and a few dozen ways for one to look, so each is drawn only once. */
function lookBook(ofWords: boolean): { looks: Part[]; squareOf: (cell: Cell) => Square } {
  const looks: Part[] = [];
  const squares = new Map<string, Square>();
  function squareOf(cell: Cell): Square {
    const { state, misses, score, hints } = cell;
    const number = ofWords ? misses || null : isFinished(cell) ? score : null;
    const hinted = hints > 0 ? HINTED : '';
    const key = `${state} ${number}${hinted}`;
    const known = squares.get(key);
    if (known) return known;

    const square = { look: looks.length, begun: state !== 'not set' && state !== 'not begun' };
    const [style, label, mark] = [styleOf(state), labelOf(cell, ofWords), MARKS[state]];
    const hasAside = number !== null || hints > 0;
    looks.push(cellPart({ style, label, mark, hasAside, number, hinted }));
    squares.set(key, square);
    return square;
  }
  return { looks, squareOf };
}

function headingOf({ task: { position, entry }, totals }: Column, hidden: boolean): Heading {
  const { won, finished, set, misses, score } = totals;
  if (!entry)
    return {
      label: msg('Game {position}', { position }),
      first: msg('{some}/{all}', { some: finished, all: set }),
      second: msg('{figure, number}', { figure: finished && Math.round(score / finished) }),
    };
  return {
    label: hidden ? msg('Word {position}', { position }) : entry.text,
    first: msg('{some}/{all}', { some: won, all: set }),
    second: msg('{figure, number}', { figure: misses }),
  };
}

function totalOf({ set, won, finished, misses, score }: Totals, ofWords: boolean): Message {
  return ofWords
    ? msg('{won}/{set} solved · {misses}', { won, set, misses: missesLabel(misses) })
    : msg('{finished}/{set} · {points}', { finished, set, points: pointsLabel(score) });
}

function legendOf(ofWords: boolean): Parameters<typeof gridPart>[0]['legend'] {
  const states: State[] = ['not begun', 'playing', 'won', 'lost'];
  return [
    ...(ofWords ? states : [...states, 'finished' as const]).map((state) => ({
      style: styleOf(state),
      mark: MARKS[state],
      label: stateLabel(state, ofWords),
    })),
    { style: '', mark: ofWords ? '2' : '50', label: ofWords ? msg('Misses') : msg('Score') },
    { style: '', mark: HINTED, label: msg('Used hints') },
  ];
}

/** `from` and `to` pick the columns, and `query` brings a replay's way back to the same view. */
export function gridOf(
  { assignment, columns, rows }: Report,
  view: { from: number; to: number; hidden: boolean; query: string },
): Part {
  const ofWords = isOfWords(assignment);
  const { looks, squareOf } = lookBook(ofWords);
  return gridPart({
    ofWords,
    caption: ofWords
      ? msg('The hardest words come first. Open a square to see that game.')
      : msg('Open a square to see that game.'),
    firstTotal: ofWords ? msg('Solved') : msg('Finished'),
    secondTotal: ofWords ? msg('Misses') : msg('Average score'),
    columns: columns.slice(view.from, view.to).map((column) => ({
      ...headingOf(column, view.hidden),
      pathEnd: `/${column.task.position}${view.query}`,
    })),
    rows: rows.map(({ person, totals, cells }) => ({
      name: person.name,
      total: totalOf(totals, ofWords),
      path: `${assignmentPath(assignment.id)}/replay/${person.id}`,
      cells: cells.slice(view.from, view.to).map(squareOf),
    })),
    looks,
    legend: legendOf(ofWords),
  });
}
