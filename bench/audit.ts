// Checks the coach's claims against the hidden state, over thousands of seeded positions of each game.
// Name games to audit only those, and a number for that many positions: npm run bench:audit -- wheel 500

interface Report {
  games: number;
  positions: number;
  claims: number;
  untrue: string[];
}

// The tests have no types, so they are loaded by a path that the compiler does not follow.
const fromTests = (file: string): Promise<unknown> => import(`../tests/support/${file}.ts`);
const { specimens } = (await fromTests('specimens')) as { specimens: { kind: string }[] };
const { audit } = (await fromTests('audit')) as {
  audit: (specimen: object, positions: number) => Promise<Report>;
};

const args = process.argv.slice(2);
const positions = Number(args.find((arg) => /^\d+$/.test(arg)) ?? 5000);
const named = specimens.filter(({ kind }) => args.includes(kind));

const table: Record<string, object> = {};
for (const specimen of named.length > 0 ? named : specimens) {
  const { untrue, ...counts } = await audit(specimen, positions);
  for (const claim of untrue) console.error(claim);
  if (untrue.length > 0) process.exitCode = 1;
  table[specimen.kind] = { ...counts, untrue: untrue.length };
}
console.table(table);
