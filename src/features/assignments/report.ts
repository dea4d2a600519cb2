// Every present member's results, read in three queries whatever the club's size.
import { resultsOfAll, type TaskResult } from '../../db/assignment-queries.ts';
import type { Transaction } from '../../db/client.ts';
import { at } from '../../engine/result.ts';
import { rosterOf, type Person } from '../clubs/index.ts';
import { isOfWords, isSetFor, tasksOf, type Assignment, type Task } from './assignments.ts';

export type State = 'not set' | 'not begun' | 'playing' | 'won' | 'lost' | 'finished';

export interface Cell extends Pick<TaskResult, 'score' | 'misses' | 'hints'> {
  state: State;
}

export interface Totals {
  set: number;
  finished: number;
  won: number;
  misses: number;
  /** Of finished games. */
  score: number;
}

export interface Column {
  task: Task;
  totals: Totals;
  /** Those who finished it and did not win. */
  unsolvedBy: string[];
}

export interface Row {
  person: Person;
  totals: Totals;
  /** In the order of the columns. */
  cells: Cell[];
}

export interface Report {
  assignment: Assignment;
  /** Words come hardest first, and games in the order of their deals. */
  columns: Column[];
  rows: Row[];
}

const NOT_SET: Cell = { state: 'not set', score: 0, misses: 0, hints: 0 };
const NOT_BEGUN: Cell = { ...NOT_SET, state: 'not begun' };

export const isFinished = ({ state }: Cell): boolean =>
  state === 'won' || state === 'lost' || state === 'finished';

/** A word is solved or it is not, whatever its game calls the ending. */
export function cellOf({ status, score, misses, hints }: TaskResult, ofWords: boolean): Cell {
  const state = ofWords && status === 'finished' ? 'lost' : (status as State);
  return { state, score, misses, hints };
}

export function totalsOf(cells: readonly Cell[]): Totals {
  const totals = { set: 0, finished: 0, won: 0, misses: 0, score: 0 };
  for (const cell of cells) {
    totals.set += Number(cell.state !== 'not set');
    totals.won += Number(cell.state === 'won');
    totals.misses += cell.misses;
    if (!isFinished(cell)) continue;
    totals.finished++;
    totals.score += cell.score;
  }
  return totals;
}

const hardestFirst = (a: Column, b: Column): number =>
  b.unsolvedBy.length - a.unsolvedBy.length || b.totals.misses - a.totals.misses;

export async function readReport(db: Transaction, assignment: Assignment): Promise<Report> {
  const ofWords = isOfWords(assignment);
  const tasks = await tasksOf(db, assignment.id);
  const roster = await rosterOf({ db }, assignment.clubId);
  const results = await resultsOfAll(db, assignment.id);

  const members = roster
    .filter(({ id, leader }) => !leader && tasks.some((task) => isSetFor(task, id)))
    .map((person) => {
      const own = new Map(results.get(person.id)?.map((result) => [result.position, result]));
      const cells = tasks.map((task) => {
        const result = own.get(task.position);
        if (result) return cellOf(result, ofWords);
        return isSetFor(task, person.id) ? NOT_BEGUN : NOT_SET;
      });
      return { person, cells };
    });
  const columns = tasks.map((task, index) => ({
    task,
    index,
    totals: totalsOf(members.map(({ cells }) => at(cells, index))),
    unsolvedBy: members
      .filter(({ cells }) => at(cells, index).state === 'lost')
      .map(({ person }) => person.id),
  }));
  if (ofWords) columns.sort(hardestFirst);
  const rows = members.map(({ person, cells }) => ({
    person,
    totals: totalsOf(cells),
    cells: columns.map(({ index }) => at(cells, index)),
  }));
  return { assignment, columns, rows };
}
