/** From the largest letters to the smallest. The style sheet has a size for each width. */
const SIZES = [
  { columns: 8, rows: 1 },
  { columns: 11, rows: 2 },
  { columns: 14, rows: 3 },
];
const MOST_COLUMNS = 18;

/** An entry's places, by number, in lines of at most `columns`. */
export interface Lines {
  columns: number;
  rows: number[][];
}

/** The runs of places that stay together. A line may end at a space, or after a hyphen. */
function runsIn(places: readonly string[]): number[][] {
  const runs: number[][] = [];
  places.forEach((place, index) => {
    if (place === ' ') return;
    if (/^[ \p{Pd}]$/u.test(places[index - 1] ?? ' ')) runs.push([]);
    runs.at(-1)?.push(index);
  });
  return runs;
}

/** A run that is longer than a line is cut into even parts. */
function cut(run: number[], columns: number): number[][] {
  const parts = Math.ceil(run.length / columns);
  const size = Math.ceil(run.length / parts);
  return Array.from({ length: parts }, (_, part) => run.slice(part * size, (part + 1) * size));
}

function wrap(runs: number[][], columns: number): number[][] {
  const rows: { from: number; to: number }[] = [];
  for (const run of runs.flatMap((whole) => cut(whole, columns))) {
    const [from, to, row] = [Math.min(...run), Math.max(...run), rows.at(-1)];
    if (row && to - row.from < columns) row.to = to;
    else rows.push({ from, to });
  }
  return rows.map(({ from, to }) => Array.from({ length: to - from + 1 }, (_, at) => from + at));
}

/** The largest letters at which the places fit the slate with no word cut. */
export function linesOf(places: readonly string[]): Lines {
  const runs = runsIn(places);
  const size = SIZES.find(
    ({ columns, rows }) =>
      runs.every(({ length }) => length <= columns) && wrap(runs, columns).length <= rows,
  );
  const columns = size?.columns ?? MOST_COLUMNS;
  return { columns, rows: wrap(runs, columns) };
}
