// The report's table of members by words.
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Language } from '../../web/language.ts';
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

/** How a cell is drawn. It is worded here, once for all the cells that are alike. */
interface Look {
  style: string;
  label: string;
  mark: string;
  /** The misses or the score, and the mark for hints. */
  aside: string;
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
  rows: { name: Name; total: Message; path: string; looks: Look[] }[];
  legend: { style: string; mark: string; label: Message }[];
}>('assignments/grid');

const HINTED = '?';
const styleOf = (state: State): string => `is-${state.replace(' ', '-')}`;

function labelOf(cell: Cell, ofWords: boolean): Message {
  const state = stateLabel(cell.state, ofWords);
  if (cell.state === 'not set' || cell.state === 'not begun') return state;
  const figure = ofWords ? missesLabel(cell.misses) : isFinished(cell) && pointsLabel(cell.score);
  const result = figure ? msg('{state}, {figure}', { state, figure }) : state;
  return cell.hints > 0 ? msg('{result}, with hints', { result }) : result;
}

function looksIn(language: Language, ofWords: boolean): (cell: Cell) => Look {
  const looks = new Map<string, Look>();
  return (cell) => {
    const { state, misses, score, hints } = cell;
    const figure = ofWords ? misses || null : isFinished(cell) ? score : null;
    const key = `${state} ${figure} ${hints > 0}`;
    const look = looks.get(key) ?? {
      style: styleOf(state),
      label: language.text(labelOf(cell, ofWords)),
      mark: MARKS[state],
      aside: (figure === null ? '' : language.figure(figure)) + (hints > 0 ? HINTED : ''),
      begun: state !== 'not set' && state !== 'not begun',
    };
    looks.set(key, look);
    return look;
  };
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
  language: Language,
  { assignment, columns, rows }: Report,
  view: { from: number; to: number; hidden: boolean; query: string },
): Part {
  const ofWords = isOfWords(assignment);
  const lookOf = looksIn(language, ofWords);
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
      looks: cells.slice(view.from, view.to).map(lookOf),
    })),
    legend: legendOf(ofWords),
  });
}
