import type { ExportedRows } from '../../core/handlers.ts';
import type { Core } from '../../core/index.ts';
import type { DrillRow, MistakeRow } from '../../db/client.ts';
import { everyRow } from '../../db/every-row.ts';
import type { DrillResult } from './answering.ts';

const BATCH = 500;

async function* ratings({ db }: Core, userId: string): ExportedRows {
  yield* await db.rating.findMany({
    where: { userId },
    orderBy: { kind: 'asc' },
    omit: { userId: true },
  });
}

function mistakes({ db }: Core, userId: string): ExportedRows {
  return everyRow<Omit<MistakeRow, 'userId'>>((last) =>
    db.mistake.findMany({
      where: {
        userId,
        OR: last && [
          { gameId: { gt: last.gameId } },
          { gameId: last.gameId, move: { gt: last.move } },
        ],
      },
      orderBy: [{ gameId: 'asc' }, { move: 'asc' }],
      take: BATCH,
      omit: { userId: true },
    }),
  );
}

/** Without the position, which holds the answer. */
async function* drills({ db }: Core, userId: string): ExportedRows {
  const rows = everyRow<Omit<DrillRow, 'exercise'>>((last) =>
    db.drill.findMany({
      where: { userId, id: { gt: last?.id } },
      orderBy: { id: 'asc' },
      take: BATCH,
      omit: { exercise: true },
    }),
  );
  for await (const { id, kind, type, level, gameId, dealtAt, result } of rows) {
    const { played = null, right = null } = JSON.parse(result ?? '{}') as Partial<DrillResult>;
    yield { id, kind, type, level, gameId, dealtAt, played, right };
  }
}

export function exportTraining(core: Core, userId: string): Record<string, ExportedRows> {
  return {
    ratings: ratings(core, userId),
    mistakes: mistakes(core, userId),
    drills: drills(core, userId),
  };
}
