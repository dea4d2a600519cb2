import { at } from '../../engine/result.ts';
import { csvHeader, csvRows } from '../../web/csv.ts';
import { isOfWords } from './assignments.ts';
import { isFinished, type Report, type State } from './report.ts';

const COLUMNS = ['name', 'number', 'word', 'result', 'misses', 'hints', 'score'];
const FOR_WORDS: Partial<Record<State, string>> = { won: 'solved', lost: 'not solved' };

/** A row for each member and each task that is set for them, in the list's own order. */
export function reportCsv({ assignment, columns, rows }: Report): string {
  const ofWords = isOfWords(assignment);
  const tasks = columns
    .map(({ task }, index) => ({ ...task, index }))
    .sort((a, b) => a.position - b.position);
  const records = rows.flatMap(({ person, cells }) =>
    tasks.flatMap(({ position, entry, index }) => {
      const cell = at(cells, index);
      if (cell.state === 'not set') return [];
      const begun = cell.state !== 'not begun';
      const record = [
        person.text,
        position,
        entry?.text,
        (ofWords && FOR_WORDS[cell.state]) || cell.state,
        begun && ofWords ? cell.misses : null,
        begun ? cell.hints : null,
        isFinished(cell) ? cell.score : null,
      ];
      return [record];
    }),
  );
  return csvHeader(COLUMNS) + csvRows(records);
}
