import { WEDGES } from '../../../src/games/wheel/wedges.ts';
import { say } from '../../support/wording.ts';
import { choices } from './specimen.ts';

/** A large prime, so that stepping by it visits every phrase, and a short run meets many categories. */
const STRIDE = 7919;

/** One for each phrase, so an audit of as many games covers the whole bank. */
export const setups = (pack) =>
  pack.phrases.map((_, index, bank) => {
    const phrase = bank[(index * STRIDE) % bank.length];
    const choice = [{ preset: 'solo' }, ...choices][index % (choices.length + 1)];
    return { ...choice, pack: { ...pack, phrases: [phrase], toJSON: () => phrase.text } };
  });

const hasVowel = (text) => /[AEIOU]/.test(text.normalize('NFD'));

const plain = (text) => text.replace(/[^\p{Lu}\d_]/gu, '');
const called = ({ calls }) => calls.map(({ letter }) => letter).join('');
const uncalled = (state) =>
  state.pack.alphabet.letters.filter((letter) => !called(state).includes(letter));
const masked = (text, state) =>
  text.replace(/\p{Lu}/gu, (l) => (called(state).includes(l) ? l : '_'));
const hidden = (text, state) =>
  (text.match(/\p{Lu}/gu) ?? []).filter((l) => uncalled(state).includes(l));
const blanksIn = (state) => hidden(state.phrase, state).length;
const canPay = ({ contestants, turn }) => contestants[turn].money >= 250;
const canCall = (letter, state) =>
  uncalled(state).includes(letter) && (canPay(state) || !hasVowel(letter));
const fitsBoard = (text, state) => masked(text, state) === masked(state.phrase, state);
const lacksOnly = (letter, text, state) => [...new Set(hidden(text, state))].join('') === letter;

/** In a language that elides, L’EAU is two words. */
function partsOf(text, { pack }) {
  const elides = pack.grammar.afterElision !== null;
  return [...text.matchAll(elides ? /\p{Lu}+’?/gu : /[\p{Lu}’]+/gu)].map((match) => ({
    text: match[0],
    afterElision: text[match.index - 1] === '’',
  }));
}

const openParts = (state) =>
  partsOf(state.phrase, state).filter(({ text }) => hidden(text, state).length > 0);

/** The true words that "word 2" or "part of word 2" can mean. */
function wordsAt(place, state) {
  const parts = partsOf(state.phrase.split(' ')[place.args.number - 1], state);
  return place.english.startsWith('part') === parts.length > 1 ? parts : [];
}

/** The true word that "word 2 (T _ E)" means, if one looks like that. */
function wordNamed({ place, tiles }, state) {
  const shown = tiles.args ? '_'.repeat(tiles.args.blanks) : tiles.replace(/\s/g, '');
  return wordsAt(place, state).find(({ text }) => masked(text, state) === shown);
}

/** By length, a line for each word that the coach may name. */
function knownIn({ words, grammar }) {
  const { names, contractions, littleWords, possessive } = grammar;
  const everyday = [...words.common, ...names.keys()];
  const possessives = (possessive ? everyday : [])
    .filter((word) => !littleWords.has(word))
    .map((word) => (word.endsWith('s') ? `${word}’` : `${word}’s`));
  const lines = [];
  for (const word of new Set([...everyday, ...words.rare, ...contractions.keys(), ...possessives]))
    (lines[word.length] ??= []).push(word.toUpperCase());
  return lines.map((line) => line.join('\n'));
}

const known = new WeakMap();

/** `word` is one of `partsOf`. After an elision, it starts with a vowel, Y or H. */
function knownLike(word, state) {
  const { pack } = state;
  if (!known.has(pack.words)) known.set(pack.words, knownIn(pack));
  const shape = masked(word.text, state).replaceAll('_', `[${uncalled(state).join('')}]`);
  const start = word.afterElision ? '(?=[AEIOUYH])' : '';
  return (
    known.get(pack.words)[word.text.length]?.match(new RegExp(`^${start}${shape}$`, 'gm')) ?? []
  );
}

const waysToFill = (state) =>
  openParts(state).reduce((ways, word) => ways * knownLike(word, state).length, 1);

/** A check of the true word that a message names. */
const ofWord =
  (check) =>
  (args, { state }) =>
    check(wordNamed(args.word.args, state), state, args);

/** Just so many known words fit, and one of them has a letter that the player can call. */
function fewFit(word, state, { fits = 1 }) {
  const words = knownLike(word, state);
  return words.length === fits && hidden(words.join(''), state).some((l) => canCall(l, state));
}

/** Each letter, word or phrase that is given a chance over 99%, anywhere in a hint or a verdict. */
function* sureThings(value) {
  if (typeof value !== 'object' || value === null) return;
  const isSure = (chance) => chance && /(over |>)99%|100%/.test(say(chance));
  if (isSure(value.chance)) yield value.letter ?? value.text;
  if (isSure(value.bestChance)) yield value.best;
  for (const inner of Object.values(value)) yield* sureThings(inner);
}

/** The answer played, and the phrase, in each way of reading "and" that makes them equally long. */
function alignments({ move, state }) {
  const readings = [
    [/&/g, 'AND'],
    [/&/g, ''],
    [/&|\b(AND|N)\b/g, 'AND'],
    [/&|\b(AND|N)\b/g, 'N'],
  ];
  const answer = move.text;
  return readings
    .map(([and, as]) =>
      [answer, masked(state.phrase, state)].map((text) => plain(text.replace(and, as))),
    )
    .filter(([given, board]) => given.length === board.length)
    .map(([given, board]) => [...given].map((char, index) => [char, board[index]]));
}

const answerFits = (position) =>
  alignments(position).some((pairs) =>
    pairs.every(([given, tile]) =>
      tile === '_' ? uncalled(position.state).includes(given) : given === tile,
    ),
  );

const answerHad = (given, tile, position) =>
  !answerFits(position) &&
  alignments(position)
    .flat()
    .some((pair) => pair[0] === given && pair[1] === tile);

/** Whether the coach's move would have won. */
function wins(best, state) {
  return best.startsWith('"')
    ? plain(best) === plain(state.phrase)
    : lacksOnly(best, state.phrase, state);
}

/** The reviewed seat's choices. `had` is whether the coach's reading then was the phrase. */
function decisions({ review, turns, state }) {
  return turns.flatMap(({ before }, index) => {
    const verdict = review.verdicts[index];
    if (!verdict) return [];
    const then = { ...state, calls: before.calls };
    const had = verdict.detail.answer?.text === state.phrase;
    return {
      grade: verdict.grade,
      had,
      wouldWin: wins(verdict.best, then),
      blanks: blanksIn(then),
    };
  });
}

const mean = (numbers) => Math.round(numbers.reduce((a, b) => a + b) / numbers.length);

function cashSpun({ turns }) {
  const spins = turns.filter(({ move }) => move.type === 'spin');
  return spins.flatMap(({ after }) => WEDGES[after.events.at(-1).deed.wedge].amount ?? []);
}

const checks = [
  [
    /^(over |>)99%$/,
    (_, { hint, verdict, state }) =>
      [...sureThings(hint ?? verdict)].every((thing) => state.phrase.includes(thing)),
  ],

  // The board and its words.
  [/^\{place\} \(\{tiles\}\)$/, (args, { state }) => wordNamed(args, state) !== undefined],
  [
    /could well be/,
    ({ place, letter, first, second = first }, { state }) =>
      [first, second].every(
        (guess) =>
          guess.includes(letter) &&
          wordsAt(place, state).some((word) => masked(word.text, state) === masked(guess, state)),
      ),
  ],
  [
    /\{blanks, plural, one \{# tile was|^You solved it with|with \{blanks.* left|^Only vowels/,
    ({ blanks }, { state }) => blanks === blanksIn(state),
  ],
  [
    /^No word that the coach knows|no known word fitted/,
    ofWord((word, state) => knownLike(word, state).length === 0),
  ],
  [/^Only (one known word|\{fits)/, ofWord(fewFit)],
  [/over a million ways/, (_, { state }) => waysToFill(state) > 1e6],
  [/only one way/, ({ ways }, { state }) => waysToFill(state) === ways],
  [/follows an apostrophe/, ofWord((word, state) => masked(word.text, state).endsWith('’_'))],
  [
    /^No vowel shows/,
    ofWord((word, state) => !hasVowel(masked(word.text, state)) && canPay(state)),
  ],
  [/^Nothing shows/, ofWord((word, state) => !/\p{Lu}/u.test(masked(word.text, state)))],
  [
    /is unfinished/,
    ofWord(
      (word, state) =>
        openParts(state)
          .map(({ text }) => text)
          .join() === word.text,
    ),
  ],
  [
    /^Only vowels can fill/,
    (_, { state }) => hidden(state.phrase, state).every((l) => hasVowel(l)),
  ],
  [
    /no letter within your means/,
    (_, { state }) => !state.pack.alphabet.letters.some((letter) => canCall(letter, state)),
  ],
  [/^You need a cash wedge/, (_, { state }) => state.wedge === null],

  // The coach's readings.
  [
    /(?<!You tried )“\{text\}”/,
    ({ text }, { state }) =>
      fitsBoard(text, state) && !state.tried.map(plain).includes(plain(text)),
  ],
  [
    /its one missing letter/,
    ({ text }, { state }) =>
      state.pack.alphabet.letters.some(
        (letter) => lacksOnly(letter, text, state) && canCall(letter, state),
      ),
  ],
  [
    /was all that the likeliest/,
    ({ letter, reading }, { state }) => lacksOnly(letter, reading.args.text, state),
  ],
  [
    /handing it to a rival/,
    (_, { state: { contestants, turn, config } }) =>
      contestants.some(
        ({ resigned }, seat) =>
          seat !== turn && !resigned && (seat < config.humans || !/^\d+$/.test(config.difficulty)),
      ),
  ],
  [/^A pass gives up the turn/, (_, { stateAfter }) => stateAfter.wedge === null],

  // The player's answers.
  [/already been tried/, (_, { move, state }) => state.tried.map(plain).includes(plain(move.text))],
  [
    /the board had room for/,
    ({ length, room }, position) =>
      !answerFits(position) &&
      length !== room &&
      length === plain(position.move.text).length &&
      room === plain(position.state.phrase).length,
  ],
  [/^Your answer had \{length/, (_, { move, state }) => !/\d/.test(move.text + state.phrase)],
  [
    /where \{tile\} showed/,
    ({ given, tile }, position) => given !== tile && answerHad(given, tile, position),
  ],
  [
    /couldn’t be under a blank/,
    ({ given }, position) =>
      answerHad(given, '_', position) && !uncalled(position.state).includes(given),
  ],
  [/had been called/, ({ given }, { state }) => called(state).includes(given)],
  [/^Your answer fitted|^No reading of the board/, (_, position) => answerFits(position)],
  [/^You solved it/, (_, { state, stateAfter }) => stateAfter.winner === state.turn],
  [
    /before the coach would have/,
    (_, { verdict, state }) => plain(verdict.best) !== plain(state.phrase),
  ],
  [/just as the coach would have/, (_, { verdict, state }) => wins(verdict.best, state)],
  [
    /would have won and paid/,
    ({ letter }, { state }) => wins(letter, state) && canCall(letter, state),
  ],

  // The summary.
  [/^You had no choice/, (_, { turns }) => turns.every(({ move }) => move.type === 'spin')],
  [
    /sound move/,
    ({ sound, moves }, position) => {
      const grades = decisions(position).map(({ grade }) => grade);
      return (
        moves === grades.length &&
        sound === grades.filter((grade) => /best|good/.test(grade)).length
      );
    },
  ],
  [/and you won/, (_, { state }) => state.winner === 0],
  [
    /the coach (never )?had the phrase/,
    (_, position) => !decisions(position).some(({ had }) => had),
  ],
  [
    /as soon as the coach could/,
    (_, position) =>
      !decisions(position)
        .slice(0, -1)
        .some(({ wouldWin }) => wouldWin),
  ],
  [
    /could have been solved at move/,
    ({ move, blanks }, position) => {
      const decision = decisions(position)[move - 1];
      return decision.wouldWin && decision.blanks === blanks;
    },
  ],
  [/^You never spun/, (_, { state }) => state.contestants[0].spins === 0],
  [
    /^Fortune was/,
    ({ spins, cash = 0, average }, position) =>
      spins === position.state.contestants[0].spins &&
      cash === cashSpun(position).length &&
      (cash === 0 || average === mean(cashSpun(position))),
  ],
  [
    /# hit/,
    ({ letters, hits }, { state }) => {
      const own = state.calls.filter(({ seat }) => seat === 0);
      return (
        letters === own.length &&
        hits === own.filter(({ letter }) => state.phrase.includes(letter)).length
      );
    },
  ],

  // Lessons
  [/^You tried/, ({ text }, { move }) => plain(text) === plain(move.text)],
  [/^It wasn’t the phrase/, (_, { stateAfter }) => stateAfter.winner === null],
];

/** The helpers find the pack in the state. */
export const claims = checks.map(([pattern, check]) => [
  pattern,
  (args, position) =>
    check(args, { ...position, state: { ...position.state, pack: position.pack } }),
]);

export const notClaims = [
  // A label on the chart, for a letter that the player and the coach each chose.
  /called by <\/unseen>Both$/,
];
