// Checks the coach's claims against the hidden state, over thousands of seeded positions of each game on each pack.
// Name games or languages to audit only those, and a number of positions: npm run bench:audit -- wheel fr 500

interface Specimen {
  kind: string;
  title: string;
  pack: { name: string };
}

interface Report {
  games: number;
  positions: number;
  claims: number;
  untrue: string[];
}

// The tests have no types, so they are loaded by a path that the compiler does not follow.
const fromTests = (file: string): Promise<unknown> => import(`../tests/support/${file}.ts`);
const { specimensOnEveryPack: specimens } = (await fromTests('specimens')) as {
  specimensOnEveryPack: Specimen[];
};
const { audit } = (await fromTests('audit')) as {
  audit: (specimen: object, positions: number) => Promise<Report>;
};

const args = process.argv.slice(2);
const positions = Number(args.find((arg) => /^\d+$/.test(arg)) ?? 5000);
/** Whether the arguments name a specimen's own value, or none that any specimen has. */
const wanted = (valueOf: (specimen: Specimen) => string) => (specimen: Specimen) =>
  args.includes(valueOf(specimen)) || !specimens.some((each) => args.includes(valueOf(each)));
const named = specimens.filter(wanted(({ kind }) => kind)).filter(wanted(({ pack }) => pack.name));

const table: Record<string, object> = {};
for (const specimen of named) {
  const { untrue, ...counts } = await audit(specimen, positions);
  for (const claim of untrue) console.error(claim);
  if (untrue.length > 0) process.exitCode = 1;
  table[specimen.title] = { ...counts, untrue: untrue.length };
}
console.table(table);
