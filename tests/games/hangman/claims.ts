import { accented } from '../../../src/engine/accents.ts';
import { say } from '../../support/wording.ts';
import { shown } from './support.ts';

const onEntry = (text, length, lives) => ({
  config: { adversary: 'honest', length, lives, curtain: false, entries: [{ text, clue: '' }] },
});

export const setups = () => [
  onEntry('Tea', 3, 9),
  onEntry('Quiz night!', 9, 7),
  { preset: 'evil', options: { length: '9', curtain: 'on' } },
  { preset: 'honest', options: { length: '4', curtain: 'on' } },
  { preset: 'diabolical', options: { length: '5', lives: '6' } },
  { preset: 'evil', options: { length: '7' } },
  { preset: 'honest', options: { length: '11', lives: '3' } },
  { preset: 'evil', options: { length: '3', lives: '26', curtain: 'on' } },
  { preset: 'diabolical', options: { length: '10', curtain: 'on' } },
  { preset: 'evil', options: { length: '2' } },
  { preset: 'honest', options: { length: '17' } },
  { config: { adversary: 'evil', length: 12, lives: 4, curtain: true, wholeList: true } },
];

const isVowel = (letter) => /[aeiou]/.test(letter.normalize('NFD'));
const guessedIn = ({ turns }) => turns.map(({ letter }) => letter).join('');
const hiddenIn = (state) =>
  [...state.word].filter((char) => !guessedIn(state).includes(char)).length;
const livesLeft = ({ config, turns }) =>
  config.lives - turns.filter(({ letter, pattern }) => !pattern.includes(letter)).length;

const known = new WeakMap();

/** The listed words that would have given the same answers as the hidden one. */
function fitting({ state, pack }) {
  if (!known.has(state)) {
    const { word: hidden } = state;
    const [answers, common] = [pack.words.answers, pack.words.common].map((list) =>
      list.filter((word) => word.length === hidden.length),
    );
    const guessed = guessedIn(state);
    // An honest board shows its word's accents, so they must agree too.
    const written = (word) => (state.config.adversary === 'honest' ? accented(word, pack) : word);
    const showing = [...hidden].map((char, at) => guessed.includes(char) && written(hidden)[at]);
    const agrees = (word) =>
      [...word].every(
        (char, at) =>
          char === hidden[at] || !(guessed.includes(char) || guessed.includes(hidden[at])),
      ) && showing.every((char, at) => !char || char === written(word)[at]);
    known.set(state, (answers.length > 0 ? answers : common).filter(agrees));
  }
  return known.get(state);
}

const fittingAfter = ({ stateAfter, pack }) => fitting({ state: stateAfter, pack });
const holders = (letter, position) => fitting(position).filter((word) => word.includes(letter));
const count = (letter, position) => holders(letter, position).length;
const isSure = (letter, position) =>
  count(letter, position) === fitting(position).length && position.state.word.includes(letter);

/** "E" or "the letter I". */
const letterOf = (named) => (typeof named === 'string' ? named : say(named)).at(-1).toLowerCase();
const subject = ({ hint, move }) => hint?.move ?? move;

/** A count is exact. A percentage is rounded, but never to none or all. */
function isPortion(some, letter, position) {
  const [part, whole] = [count(letter, position), fitting(position).length];
  if (typeof some === 'number') return some === part;
  const { share } = some.args;
  return share % 1 === 0 ? share === part / whole : Math.abs(share - part / whole) <= 0.01;
}

/** The size of the family that the computer last kept. */
function inPlay({ sortings, turns }) {
  return sortings.at(-1)?.families.find(({ pattern }) => pattern === turns.at(-1).pattern).size;
}

function isUsualPlace({ place }, position) {
  const { length } = position.state.word;
  const words = say(place);
  const named = /first/.test(words) ? 1 : /last/.test(words) ? length : Number(/\d+/.exec(words));
  const tally = Array.from(
    { length },
    (_, at) => fitting(position).filter((word) => word[at] === position.hint.move).length,
  );
  return tally[named - 1] === Math.max(...tally);
}

function agreesWithCurtain(_, position) {
  const size = position.view.curtain ? inPlay(position.state) : undefined;
  if (size === undefined || size >= fitting(position).length) return true;
  return say(position.hint.nudge).includes(`${size.toLocaleString('en')} of them in play`);
}

/** The grade and the table of letters, which every verdict has. */
function isFairVerdict(_, position) {
  const { verdict, move } = position;
  const rows = verdict.detail.letters.map((row) => ({
    ...row,
    letter: letterOf(row.letter),
    cost: Number(say(row.cost)),
  }));
  const least = Math.min(...rows.map(({ cost }) => cost));
  const unbeaten = rows.filter(({ letter }) => letter === verdict.best || isSure(letter, position));
  return (
    (!isSure(move, position) || (verdict.grade === 'best' && verdict.best === null)) &&
    (verdict.grade === 'blunder') === (count(move, position) === 0) &&
    unbeaten.every(({ cost }) => cost === least) &&
    rows.every(({ letter, held }) => isPortion(held, letter, position)) &&
    rows.every(
      ({ letter, leaves }) => leaves === Math.max(...familySizes(letter, position).values()),
    )
  );
}

function familySizes(letter, position) {
  const sizes = new Map();
  const guessed = guessedIn(position.state) + letter;
  for (const word of fitting(position)) {
    const pattern = shown(word, guessed).toUpperCase();
    sizes.set(pattern, (sizes.get(pattern) ?? 0) + 1);
  }
  return sizes;
}

function drawsTrueFamilies(_, position) {
  const { verdict, move, stateAfter } = position;
  const sizes = familySizes(move, position);
  const answer = stateAfter.turns.at(-1).pattern.toUpperCase();
  return verdict.detail.families.every(
    ({ pattern, size, kept, miss }) =>
      size === sizes.get(pattern) &&
      kept === (pattern === answer) &&
      miss !== pattern.includes(move.toUpperCase()),
  );
}

const wordsUnder = (heading, { verdict }) =>
  verdict.detail.samples
    .find((sample) => heading.test(sample.heading.english))
    .words.map(({ pieces }) => pieces.map(({ text }) => text).join(''));

const gradesIn = ({ review }) => review.verdicts.map(({ grade }) => grade);
const choicesIn = (position) => gradesIn(position).filter((grade) => grade !== 'luck');
const openLetters = ({ state, pack }) =>
  [...pack.alphabet.letters.join('').toLowerCase()].filter(
    (letter) => !guessedIn(state).includes(letter),
  );
const RULED_OUT = /^Words (ruled out|that it dodged)/;

export const claims = [
  // Counts
  [/\{total/, ({ total }, position) => total === fitting(position).length],
  [/have \{length/, ({ length }, { state }) => length === state.word.length],
  [/^Only |the only word left|^Sound it out/, (_, position) => fitting(position).length === 1],
  [/\{some\}/, ({ some }, position) => isPortion(some, subject(position), position)],
  [/\{more\}/, ({ more, better }, position) => isPortion(more, letterOf(better), position)],
  [/\{left, number\} after this/, ({ left }, position) => left === fittingAfter(position).length],
  [
    /letters were\}\} hidden/,
    ({ before, after }, { state, stateAfter }) =>
      before === hiddenIn(state) && after === hiddenIn(stateAfter),
  ],
  [/ruled out none/, ({ total }, position) => total === fittingAfter(position).length],
  [/still fits?\.$/, agreesWithCurtain],
  [/of them in play/, ({ size }, { state, stateAfter }) => size === inPlay(stateAfter ?? state)],

  // Letters
  [
    /cannot miss|could not miss|without risk|the only word left|and it has \{letter\}|^Sound it out/,
    (_, position) => isSure(subject(position), position),
  ],
  [/\{better\} was in every one/, ({ better }, position) => isSure(letterOf(better), position)],
  [
    /certain miss|it has no \{letter\}/,
    (_, position) =>
      count(position.move, position) === 0 && !position.state.word.includes(position.move),
  ],
  [/^Only \{word\}/, ({ word }, { state }) => word === state.word.toUpperCase()],
  [/^a vowel$/, (_, { hint }) => isVowel(hint.move)],
  [/^a consonant$/, (_, { hint }) => !isVowel(hint.move)],
  [/\{place\}/, isUsualPlace],
  [
    /no letter is in more/,
    (_, position) =>
      openLetters(position).every(
        (letter) => count(letter, position) <= count(position.hint.move, position),
      ),
  ],
  [
    /^\{rival\} is in more/,
    ({ rival }, position) =>
      count(letterOf(rival), position) > count(position.hint.move, position) &&
      !isSure(letterOf(rival), position),
  ],
  [
    /was in more words/,
    (_, position) => count(position.move, position) > count(position.verdict.best, position),
  ],
  [
    /was in just as many words/,
    (_, position) => count(position.move, position) === count(position.verdict.best, position),
  ],
  [
    /just as much of a gamble/,
    (_, position) =>
      openLetters(position).every((letter) =>
        [0, count(position.move, position)].includes(count(letter, position)),
      ),
  ],
  [/would have saved/, ({ saving }, { state }) => saving > 0 && saving <= livesLeft(state)],
  [
    /run(ning)? out of lives/,
    // Each miss rules out a word, and one word is always left.
    (_, position) =>
      !isSure(position.move, position) && livesLeft(position.state) < fitting(position).length,
  ],

  // What a verdict draws
  [/fitted(\.$|, and (\{left|this))/, isFairVerdict],
  [/^kept$|^the word’s$/, drawsTrueFamilies],
  [
    /^And \{words/,
    ({ words, families }, position) => {
      const drawn = position.verdict.detail.families;
      return (
        drawn.length + families === familySizes(position.move, position).size &&
        drawn.reduce((sum, { size }) => sum + size, words) === fitting(position).length
      );
    },
  ],
  [
    RULED_OUT,
    (_, position) =>
      wordsUnder(RULED_OUT, position).every(
        (word) => fitting(position).includes(word) && !fittingAfter(position).includes(word),
      ),
  ],
  [
    /^Still possible/,
    ({ size }, position) =>
      size === fittingAfter(position).length &&
      wordsUnder(/^Still possible/, position).every((word) =>
        fittingAfter(position).includes(word),
      ),
  ],
  [
    /none was larger/,
    (_, { stateAfter }) =>
      stateAfter.sortings.at(-1).families.every(({ size }) => size <= inPlay(stateAfter)),
  ],

  // The summary
  [/hidden part/, (_, { state }) => state.cut !== null],
  [/played with every word/, (_, { state }) => state.cut === null],
  [/^The word that was picked/, (_, { state }) => state.config.adversary === 'honest'],
  [/made no guess|had no time/, (_, { state }) => state.turns.length === 0],
  [
    /^Every letter that you tried/,
    (_, { state }) => state.turns.every(({ letter }) => state.word.includes(letter)),
  ],
  [/no letter that could fit/i, (_, position) => choicesIn(position).length === 0],
  [
    /^Every guess was as good/,
    (_, { review }) => review.verdicts.every(({ best }) => best === null),
  ],
  [
    /^You matched the coach/,
    ({ matched, choices, letter, turn }, position) =>
      choices === choicesIn(position).length &&
      matched === choicesIn(position).filter((grade) => grade === 'best').length &&
      letterOf(letter) === position.state.turns[turn - 1].letter &&
      position.review.verdicts[turn - 1].best !== null,
  ],

  // Lessons
  [
    /^No word on the game’s list that fitted the board/,
    (_, position) => count(position.move, position) === 0,
  ],
  [/was safe: it was in every word/, (_, position) => isSure(position.move, position)],
  [
    /another letter couldn’t miss/,
    (_, position) =>
      !isSure(position.move, position) &&
      openLetters(position).some((letter) => isSure(letter, position)),
  ],
  [
    /^Another letter was in more/,
    (_, position) =>
      openLetters(position).some(
        (letter) => count(letter, position) > count(position.move, position),
      ),
  ],
];

/** On a list's entry, the coach speaks of spelling in general, and of what it cannot know. */
export const notClaims = [
  /^A letter that fits no word/,

  /the answer may be none of them/,
  /nearly always follows Q/,
  /^Nearly every word has a vowel/,
  /can’t see the list/,
];
