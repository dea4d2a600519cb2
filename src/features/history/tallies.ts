import { canSetBest, modesWhere, rulesOf } from '../../core/play/modes.ts';
import type { TallyRow, Transaction } from '../../db/client.ts';
import { winsAndLosses } from '../../db/history-queries.ts';
import type { FinishedSeat } from '../../db/merge-queries.ts';

// Running totals, so that a profile costs the same however long its history is. Whoever calls
// these holds the user's lock.

type TallyKey = Pick<TallyRow, 'userId' | 'kind' | 'preset' | 'language'>;

async function readTally(tx: Transaction, key: TallyKey): Promise<TallyRow> {
  const tally = await tx.tally.findUnique({ where: { userId_kind_preset_language: key } });
  const results = { played: 0, won: 0, lost: 0, streak: 0, longestStreak: 0 };
  return tally ?? { ...key, ...results, totalScore: 0, bestScore: 0, guesses: '{}' };
}

async function writeTally(tx: Transaction, tally: TallyRow): Promise<void> {
  const { userId, kind, preset, language } = tally;
  const where = { userId_kind_preset_language: { userId, kind, preset, language } };
  await tx.tally.upsert({ where, create: tally, update: tally, select: { played: true } });
}

function add(tally: TallyRow, seat: FinishedSeat): TallyRow {
  const won = seat.status === 'won';
  const lost = seat.status === 'lost' && seat.hasWinner;
  const streak = lost ? 0 : tally.streak + Number(won);
  const guesses = JSON.parse(tally.guesses) as Record<number, number>;
  if (won && seat.guesses !== null) guesses[seat.guesses] = (guesses[seat.guesses] ?? 0) + 1;
  return {
    ...tally,
    played: tally.played + 1,
    won: tally.won + Number(won),
    lost: tally.lost + Number(lost),
    totalScore: tally.totalScore + seat.score,
    bestScore: Math.max(tally.bestScore, canSetBest(seat) ? seat.score : 0),
    streak,
    longestStreak: Math.max(tally.longestStreak, streak),
    guesses: JSON.stringify(guesses),
  };
}

/** Counts a game that has just ended. Returns whether it beat a personal best: a first score beats none. */
export async function countGame(
  tx: Transaction,
  userId: string,
  seat: FinishedSeat,
): Promise<boolean> {
  if (!rulesOf(seat.mode).totals) return false;
  const { kind, preset, language } = seat;
  const before = await readTally(tx, { userId, kind, preset, language });
  const after = add(before, seat);
  await writeTally(tx, after);
  return before.bestScore > 0 && after.bestScore > before.bestScore;
}

async function findStreaks(
  tx: Transaction,
  key: TallyKey,
): Promise<Pick<TallyRow, 'streak' | 'longestStreak'>> {
  const results = await winsAndLosses(tx, key, modesWhere('totals', false));
  const runs = results.split('l').map((wins) => wins.length);
  return { streak: runs.at(-1) ?? 0, longestStreak: runs.reduce((a, b) => Math.max(a, b)) };
}

async function findBest(tx: Transaction, key: TallyKey): Promise<number> {
  const game = { custom: false, mode: { in: modesWhere('bests') } };
  const best = await tx.seat.findFirst({
    where: { ...key, assisted: false, secondTry: false, game },
    orderBy: { score: 'desc' },
    select: { score: true },
  });
  return best?.score ?? 0;
}

/** Counts seats that have just passed to the user, and takes any best away from `secondTries`. */
export async function mergeTallies(
  tx: Transaction,
  userId: string,
  arrived: readonly FinishedSeat[],
  secondTries: readonly Omit<FinishedSeat, 'mode' | 'custom'>[] = [],
): Promise<void> {
  const counted = arrived.filter(({ mode }) => rulesOf(mode).totals);
  const touched = [...counted, ...secondTries].filter(({ status }) => status !== 'playing');
  const nameOf = ({ kind, preset, language }: Omit<TallyKey, 'userId'>): string =>
    `${kind} ${preset} ${language}`;
  const tallies = new Map(touched.map((seat) => [nameOf(seat), seat]));

  for (const [name, { kind, preset, language }] of tallies) {
    const key = { userId, kind, preset, language };
    const belongs = (seat: Omit<FinishedSeat, 'mode' | 'custom'>): boolean =>
      nameOf(seat) === name && seat.status !== 'playing';
    const tally = counted.filter(belongs).reduce(add, await readTally(tx, key));
    const bestIsInDoubt = secondTries.some(
      (seat) => belongs(seat) && seat.score >= tally.bestScore,
    );
    await writeTally(tx, {
      ...tally,
      // The two histories interleave, so streaks cannot be added up.
      ...(await findStreaks(tx, key)),
      bestScore: bestIsInDoubt ? await findBest(tx, key) : tally.bestScore,
    });
  }
}
