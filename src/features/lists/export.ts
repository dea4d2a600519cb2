import type { ExportedRows } from '../../core/handlers.ts';
import type { Core } from '../../core/index.ts';
import type { WordListRow } from '../../db/client.ts';
import { everyRow } from '../../db/every-row.ts';
import type { Entry } from '../../engine/entry.ts';

const LISTS_A_BATCH = 10;
const GAMES_A_BATCH = 500;

async function* ownLists({ db }: Core, ownerId: string): ExportedRows {
  const rows = everyRow<WordListRow>((last) =>
    db.wordList.findMany({
      where: { ownerId, token: { gt: last?.token } },
      orderBy: { token: 'asc' },
      take: LISTS_A_BATCH,
    }),
  );
  for await (const { token, title, language, updatedAt, entries } of rows)
    yield { token, title, language, updatedAt, entries: JSON.parse(entries) as Entry[] };
}

function listGames({ db }: Core, userId: string): ExportedRows {
  return everyRow<{ gameId: string }>((last) =>
    db.listGame.findMany({
      where: { userId, gameId: { gt: last?.gameId } },
      orderBy: { gameId: 'asc' },
      take: GAMES_A_BATCH,
      select: { gameId: true, token: true, run: true, position: true, answer: true, misses: true },
    }),
  );
}

export function exportLists(core: Core, userId: string): Record<string, ExportedRows> {
  return { lists: ownLists(core, userId), listGames: listGames(core, userId) };
}
