// Every check lists the codes by brute force, with clues worked out here from the secret.

export function clue(code, guess) {
  const unused = [...code];
  let [numbers, locations] = [0, 0];
  for (let place = 0; place < guess.length; place++) {
    if (code[place] === guess[place]) locations++;
    const found = unused.indexOf(guess[place]);
    if (found < 0) continue;
    unused[found] = null;
    numbers++;
  }
  return 10 * numbers + locations;
}

const listed = new Map();

/** The codes that would have given these guesses the clues that the secret gave. */
export function codesAfter(secret, guesses) {
  const key = guesses.length === 0 ? secret.length : `${secret} ${guesses}`;
  if (!listed.has(key)) {
    const { length } = secret;
    const last = guesses.at(-1);
    const codes = last
      ? codesAfter(secret, guesses.slice(0, -1)).filter(
          (code) => clue(code, last) === clue(secret, last),
        )
      : Array.from({ length: 8 ** length }, (_, n) => n.toString(8).padStart(length, '0'));
    listed.set(key, codes);
  }
  return listed.get(key);
}

const splits = new WeakMap();

/** What a guess would do to the codes. A win leaves none. */
function split(codes, guess) {
  if (!splits.has(codes)) splits.set(codes, new Map());
  const known = splits.get(codes);
  if (!known.has(guess)) {
    const sizes = new Map();
    for (const code of codes) {
      const given = clue(code, guess);
      sizes.set(given, (sizes.get(given) ?? 0) + 1);
    }
    const left = [...sizes].map(([given, size]) => (given === 11 * guess.length ? 0 : size));
    known.set(guess, {
      fits: codes.includes(guess),
      clues: sizes.size,
      worst: Math.max(...left),
      average: left.reduce((sum, size) => sum + size * size, 0) / codes.length,
    });
  }
  return known.get(guess);
}

/** Gives a check the facts before a move. `guess` is the one hinted, or else the one played. */
const before =
  (check) =>
  (args, { state, hint, move }) => {
    const { secret, rows, config } = state;
    const guesses = rows.map((row) => row.guess);
    const codes = codesAfter(secret, guesses);
    const guess = hint?.move ?? move;
    const guessesLeft = config.attempts - rows.length;
    return check(args, {
      secret,
      guesses,
      codes,
      guess,
      guessesLeft,
      hint,
      own: split(codes, guess),
    });
  };

/** For a sentence that sets the coach's guess against the one played. */
const compared = (check) =>
  before((args, facts) => check(args, split(facts.codes, args.guess), facts.own, facts));

const FACTS = [
  [/^The code has no/, ({ digit }, code) => !code.includes(digit)],
  [/^The code has at least one/, ({ digit }, code) => code.includes(digit)],
  [/digit must be/, ({ digit, place }, code) => code[place] === digit],
  [/^The \{digit\} can’t be/, ({ digit, place }, code) => code[place] !== digit],
];

function* within(message) {
  yield message;
  for (const value of Object.values(message.args ?? {})) if (value.english) yield* within(value);
}

/** Whether these rows alone prove the fact that the nudge states. */
function proves(numbers, { secret, guesses, hint }) {
  const codes = codesAfter(
    secret,
    numbers.map((number) => guesses[number - 1]),
  );
  return [...within(hint.nudge)].some(({ english, args }) =>
    FACTS.some(
      ([pattern, holds]) => pattern.test(english) && codes.every((code) => holds(args, code)),
    ),
  );
}

/** The numbers of the rows that rule the guess out. A repeated row counts once. */
const contradicted = ({ secret, guesses, guess }) =>
  [...new Set(guesses)]
    .filter((earlier) => clue(guess, earlier) !== clue(secret, earlier))
    .map((earlier) => guesses.indexOf(earlier) + 1);

const rounds = (shown, exact) => Math.abs(shown - exact) <= (exact < 20 ? 0.05 : 0.5) + 1e-9;
const variety = (guess) => new Set(guess).size;
const isPossible = (digit, codes) => codes.some((code) => code.includes(digit));
const isUntried = (digit, guesses) => !guesses.join('').includes(digit);
const grades = ({ review }) => review.verdicts.map(({ grade }) => grade);

/** For a summary that names a guess: gives the coach's guess and the one played, at that turn. */
const atWorst =
  (check) =>
  ({ worst }, { state: { secret, rows, config }, review }) => {
    const guesses = rows.map(({ guess }) => guess);
    const codes = codesAfter(secret, guesses.slice(0, worst - 1));
    const best = split(codes, review.verdicts[worst - 1].best);
    return check(best, split(codes, guesses[worst - 1]), config.attempts - worst + 1);
  };

export const claims = [
  // What the clues have settled
  ...FACTS.map(([pattern, holds]) => [
    pattern,
    before((args, { codes }) => codes.every((code) => holds(args, code))),
  ]),
  [/^Compare guesses/, before(({ number, later }, facts) => proves([number, later], facts))],
  [/^Look at guess|had it there/, before(({ number }, facts) => proves([number], facts))],
  [
    /earned no solid pin/,
    before(({ number }, { secret, guesses }) => clue(secret, guesses[number - 1]) % 10 === 0),
  ],
  [
    /has all the right digits/,
    before(
      ({ number }, { secret, guesses }) =>
        `${[...secret].sort()}` === `${[...guesses[number - 1]].sort()}`,
    ),
  ],
  [
    /earned no pins/,
    before(({ number }, { secret, guesses }) => clue(secret, guesses[number - 1]) === 0),
  ],
  [
    /(rules|ruled) out \{digits\}/,
    before(({ digits }, { codes }) => !digits.some((digit) => isPossible(digit, codes))),
  ],
  [
    /shares exactly/,
    before(
      ({ number, numbers, locations = numbers }, { secret, guesses }) =>
        clue(secret, guesses[number - 1]) === 10 * numbers + locations,
    ),
  ],
  [
    /told you nothing new/,
    before(
      ({ latest }, { secret, guesses, codes }) =>
        codesAfter(secret, guesses.slice(0, latest - 1)).length === codes.length,
    ),
  ],
  [/^No digit is likelier/, before((_, { secret, codes }) => codes.length === 8 ** secret.length)],

  // Counts
  [/\{codes, number\}/, before((args, { codes }) => args.codes === codes.length)],
  [
    /^Only one code|the only code|^1 code was/,
    before((_, { codes, own }) => codes.length === 1 && own.fits),
  ],
  [/(two|2) codes/i, before((_, { codes, own }) => codes.length === 2 && own.fits)],
  [/when only \{code\}/, before(({ code }, { codes }) => `${codes}` === code)],
  [/^\{before, /, before((args, { codes }) => args.before === codes.length)],
  [
    /\{after, number\} after this guess/,
    before(
      ({ after }, { secret, guesses, guess }) =>
        after === codesAfter(secret, [...guesses, guess]).length,
    ),
  ],
  [/this was (it|the one)|you found it/, before((_, { secret, guess }) => guess === secret)],

  // One guess
  [
    /^It could be the code|^It fitted every clue|^It is one of the|best guess is one of them/,
    before((_, { own }) => own.fits),
  ],
  [/can’t be the code|couldn’t win/, before((_, { own }) => !own.fits)],
  [
    /the best test of them/,
    // A code that fits and tells all the others apart cannot be bettered.
    before((_, { codes }) => codes.every((code) => split(codes, code).worst > 1)),
  ],
  [/single out one of/, before((_, { own }) => own.worst === 1)],
  [/at most \{worst/, before(({ worst }, { own }) => worst === own.worst)],
  [
    /chances in \{codes, number\} of winning by/,
    before(({ groups }, { own, guessesLeft }) => guessesLeft === 2 && groups === own.clues),
  ],
  [
    /(is|was) your last guess|a last guess can do/,
    before((_, { guessesLeft }) => guessesLeft === 1),
  ],
  [/could tell you nothing/, before((_, { own }) => own.clues === 1 && !own.fits)],
  [
    /^You had played this/,
    before(({ repeats }, { guesses, guess }) => guesses[repeats - 1] === guess),
  ],
  [/the clue from guess \{row\}/, before(({ row }, facts) => contradicted(facts).includes(row))],
  // The review draws the first two.
  [/more clues too/, before(({ count }, facts) => count === contradicted(facts).length - 2)],
  [
    /^It also contradicted/,
    before(({ rows }, facts) => `${rows}` === `${contradicted(facts).slice(2)}`),
  ],
  [/^It tried only/, before((args, { guess }) => args.variety === variety(guess))],
  [/opening|^Open with/, before((_, { guesses }) => guesses.length === 0)],
  [
    /^Open with digits that are all different/,
    before((_, { guess }) => variety(guess) === guess.length),
  ],
  [
    /^Open with just/,
    before(
      ({ different, all }, { codes, guess, own }) =>
        different === variety(guess) &&
        own.average < split(codes, '01234567'.slice(0, all)).average,
    ),
  ],
  [
    /that you haven’t tried|move digits that you have tried/,
    before(
      ({ fresh = 0 }, { codes, guesses, guess }) =>
        fresh ===
        [...new Set(guess)].filter((digit) => isPossible(digit, codes) && isUntried(digit, guesses))
          .length,
    ),
  ],
  [
    /move digits that you have tried/,
    before((_, { guesses, guess }) => [...guess].some((digit) => !isUntried(digit, guesses))),
  ],

  // The coach's guess against the player's
  [
    /of winning in time/,
    compared(
      ({ groups, yours }, best, own, { guessesLeft }) =>
        guessesLeft === 2 && groups === best.clues && yours === own.clues && groups > yours,
    ),
  ],
  [
    /single out one code/,
    compared(({ yours }, best, own) => best.worst === 1 && yours === own.worst),
  ],
  [/could have won at once/, compared((_, best, own) => best.fits && !own.fits)],
  [
    /on average, to your/,
    compared(
      ({ average, yours }, best, own) =>
        rounds(average, best.average) && rounds(yours, own.average) && average < yours,
    ),
  ],
  [
    /different clues/,
    compared(({ groups, yours }, best, own) => groups === best.clues && yours === own.clues),
  ],
  [/easier to tell apart/, compared((_, best, own) => own.worst > 1)],

  // The summary
  [
    /^Every guess was as good/,
    (_, position) => grades(position).every((grade) => grade === 'best'),
  ],
  [
    /^You matched the coach/,
    ({ matched, guesses }, position) =>
      guesses === position.state.rows.length &&
      matched === grades(position).filter((grade) => grade === 'best').length,
  ],
  [
    /never far behind/,
    (_, position) => grades(position).every((grade) => ['best', 'good'].includes(grade)),
  ],
  [
    /gave up winning chances/,
    atWorst((best, own, left) =>
      left === 1 ? best.fits && !own.fits : left === 2 && best.clues > own.clues,
    ),
  ],
  [
    /a chance to win sooner/,
    atWorst((best, own, left) => left === 2 && best.fits && !own.fits && own.clues >= best.clues),
  ],
  [/^You made no guess|^Luck played no part/, (_, { state }) => state.rows.length === 0],

  // Lessons
  [/^A good guess: it fitted/, before((_, { own }) => own.fits)],
  [/^A smart test/, before((_, { own }) => !own.fits && own.clues > 1)],
  [
    /^You already knew.* there was no/,
    before(
      ({ number, digit }, { secret, guesses, guess }) =>
        guess.includes(digit) && !isPossible(digit, codesAfter(secret, [guesses[number - 1]])),
    ),
  ],
  [
    /^You already knew.* couldn’t be/,
    before(
      ({ number, digit, place }, { secret, guesses, guess }) =>
        guess[place] === digit &&
        codesAfter(secret, [guesses[number - 1]]).every((code) => code[place] !== digit),
    ),
  ],
  [
    /^You had already tried this/,
    before(({ repeats }, { guesses, guess }) => guesses[repeats - 1] === guess),
  ],
  [/^It didn’t fit the pins/, before(({ row }, facts) => contradicted(facts).includes(row))],
];

export const notClaims = [];

/** The short games reach the last two guesses, where the coach's aim changes, with codes to spare. */
export const setups = () => [
  { preset: 'easy' },
  { config: { digits: 3, attempts: 5 } },
  { preset: 'medium' },
  { config: { digits: 4, attempts: 6 } },
  { preset: 'hard' },
  { config: { digits: 3, attempts: 5 } },
  { config: { digits: 3, attempts: 7 } },
  { config: { digits: 5, attempts: 20 } },
];
