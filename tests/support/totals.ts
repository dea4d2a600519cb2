const keyOf = ({ userId, kind, preset, language }) =>
  `${userId} ${kind} ${preset}${language === 'en' ? '' : ` ${language}`}`;

/** What each user's tallies should be, worked out from their seats by the rules in docs/accounts.md. */
export async function rebuildTallies(db) {
  const seats = await db.seat.findMany({
    where: { userId: { not: null }, finishedAt: { not: null } },
    orderBy: { finishedAt: 'asc' },
    include: { game: true },
  });
  const groups = new Map();
  for (const seat of seats) {
    const key = keyOf(seat);
    groups.set(key, [...(groups.get(key) ?? []), seat]);
  }

  const tallies = {};
  for (const [key, group] of groups) {
    const wins = group.filter(({ status }) => status === 'won');
    const guesses = {};
    for (const win of wins.filter((seat) => seat.guesses !== null))
      guesses[win.guesses] = (guesses[win.guesses] ?? 0) + 1;
    const streaks = [0];
    for (const { status, hasWinner } of group)
      streaks.push(status === 'lost' && hasWinner ? 0 : streaks.at(-1) + Number(status === 'won'));
    const eligible = group.filter(
      ({ game, assisted, secondTry }) =>
        ['free', 'daily'].includes(game.mode) && !game.custom && !assisted && !secondTry,
    );
    tallies[key] = {
      played: group.length,
      won: wins.length,
      lost: group.filter(({ status, hasWinner }) => status === 'lost' && hasWinner).length,
      totalScore: group.reduce((sum, { score }) => sum + score, 0),
      bestScore: Math.max(0, ...eligible.map(({ score }) => score)),
      streak: streaks.at(-1),
      longestStreak: Math.max(...streaks),
      guesses,
    };
  }
  return tallies;
}

/** The stored tallies, in the same form. */
export async function storedTallies(db) {
  const entries = (await db.tally.findMany()).map(
    ({ userId, kind, preset, language, guesses, ...rest }) => [
      keyOf({ userId, kind, preset, language }),
      { ...rest, guesses: JSON.parse(guesses) },
    ],
  );
  return Object.fromEntries(entries);
}
