import { rulesOf } from '../../core/play/modes.ts';
import { isEmptyWin } from '../../core/play/visible-game.ts';
import { msg, type Message } from '../../engine/message.ts';
import { games } from '../../games/registry.ts';
import { Form } from '../../web/forms.ts';
import { template, withQuery, type Part } from '../../web/page.ts';
import { nameInRow, presetName, statusLabel, tagsOf } from '../play/index.ts';
import type { HistoryList, HistoryQuery, HistoryRow } from './history.ts';

interface Column {
  label: Message;
  /** How a press on its heading sorts, and its `aria-sort` if it is the one sorted by. */
  sorting: { by: string; path: string; order: string | null } | null;
}

interface Row extends Pick<HistoryRow, 'gameId' | 'kind' | 'status' | 'moves' | 'best'> {
  name: Message;
  preset: Message;
  tags: Part;
  startedAt: string;
  date: Message;
  result: Message;
  score: number | null;
}

const history = template<
  Pick<HistoryQuery, 'sort' | 'dir' | 'page'> & {
    filters: Part[];
    filtered: boolean;
    playPath: string;
    columns: Column[];
    rows: Row[];
    total: number;
    pages: number;
    previousPath: string | null;
    nextPath: string | null;
  }
>('history/games');

const GAME_CHOICES = [
  { value: '', label: msg('All') },
  ...games.map(({ kind, name }) => ({ value: kind, label: name })),
];
const RESULT_CHOICES = [
  { value: '', label: msg('Any') },
  { value: 'playing', label: msg('Playing') },
  { value: 'won', label: msg('Won') },
  { value: 'lost', label: msg('Lost') },
  { value: 'finished', label: msg('Finished') },
];

const pathTo = (query: Partial<HistoryQuery>): string => `${withQuery('/profile', query)}#history`;

function columnsOf(query: HistoryQuery): Column[] {
  const sortable = (by: HistoryQuery['sort'], label: Message): Column => {
    const current = by === query.sort;
    const ascending = current ? query.dir === 'desc' : by === 'game';
    const path = pathTo({ ...query, sort: by, dir: ascending ? 'asc' : 'desc', page: undefined });
    return { label, sorting: { by, path, order: current ? `${query.dir}ending` : null } };
  };
  return [
    sortable('game', msg('Game')),
    sortable('date', msg('Date')),
    { label: msg('Result'), sorting: null },
    sortable('moves', msg('Moves')),
    sortable('score', msg('Score')),
  ];
}

/** A room's round is won on points, which go with the room. So its row says only how the puzzle ended. */
function resultOf(row: HistoryRow): Pick<Row, 'status' | 'result'> {
  const { status, mode, timedOut, hasWinner, definition } = row;
  const { inRoom } = rulesOf(mode);
  if (inRoom && status === 'won') return { status, result: msg('solved') };
  if (inRoom && status === 'lost') {
    const gaveOut = hasWinner ? msg('not solved') : msg('resigned');
    return { status: 'finished', result: timedOut ? msg('out of time') : gaveOut };
  }
  return { status, result: isEmptyWin(definition, row) ? msg('no winner') : statusLabel(status) };
}

function rowOf(row: HistoryRow, dateOf: (time: Date) => Message): Row {
  const { gameId, kind, status, moves, best, definition, startedAt } = row;
  return {
    gameId,
    kind,
    ...resultOf(row),
    moves,
    best,
    name: nameInRow(row),
    preset: presetName(definition, row.preset),
    tags: tagsOf(row),
    startedAt: startedAt.toISOString(),
    date: dateOf(startedAt),
    score: status === 'playing' ? null : row.score,
  };
}

export function historyTable(
  query: HistoryQuery,
  { rows, total, pages }: HistoryList,
  dateOf: (time: Date) => Message,
): Part {
  const { game, result, sort, dir, page } = query;
  const form = new Form();
  return history({
    sort,
    dir,
    page,
    filters: [
      form.select({ name: 'game', label: msg('Game'), value: game, choices: GAME_CHOICES }),
      form.select({ name: 'result', label: msg('Result'), value: result, choices: RESULT_CHOICES }),
    ],
    filtered: Boolean(game ?? result),
    playPath: game ? `/play/${game}` : '/',
    columns: columnsOf(query),
    rows: rows.map((row) => rowOf(row, dateOf)),
    total,
    pages,
    previousPath: page > 1 ? pathTo({ ...query, page: page - 1 }) : null,
    nextPath: page < pages ? pathTo({ ...query, page: page + 1 }) : null,
  });
}
