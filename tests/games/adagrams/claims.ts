import { bonusOf, everydayWords, pointsOf, without, worth } from './by-hand.ts';

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const sorted = (letters) => [...letters].sort().join('');

/** What the best play of a hand scores: its best everyday word, or in freestyle all ten tiles. */
const topScore = (hand, { state, pack }) =>
  state.config.dictionary ? everydayWords(hand, pack)[0].score : worth(hand, pack);

/** Gives a check the facts of the open round. `word` is the one hinted, or else the one played. */
const inRound = (check) => (args, position) => {
  const { state, pack, hint, move } = position;
  const { hand } = state.open;
  const word = hint?.move ?? move ?? '';
  const words = everydayWords(hand, pack);
  const [score, top] = [worth(word, pack), topScore(hand, position)];
  const isBest = (other) => words.some((each) => each.word === other && each.score === top);
  return check(args, { hand, word, words, score, top, isBest, pack, ...state.config });
};

/** A hint's advice must lead to a word that is among the best. */
const ofHint = (check) => inRound((args, round) => round.isBest(round.word) && check(args, round));

/** `best` must be among the best, and score `gap` more than the word played. */
const ofBetter = (check) =>
  inRound(
    (args, round) =>
      round.isBest(args.best) &&
      args.gap > 0 &&
      args.gap === round.top - round.score &&
      (args.word ?? round.word) === round.word &&
      check(args, round),
  );

/** Every figure of a summary must be the one that the finished game's rounds give. */
function summedUp(args, position) {
  const { state, view, pack } = position;
  const rounds = state.closed.flatMap(({ hand, plays }) =>
    plays
      .filter(({ seat }) => seat === view.seat)
      .map(({ word }) => ({ score: worth(word ?? '', pack), top: topScore(hand, position) })),
  );
  const offered = total(rounds.map(({ top }) => top));
  const figures = {
    rounds: rounds.length,
    offered,
    taken: total(rounds.map(({ score, top }) => Math.min(score, top))),
    matched: rounds.filter(({ score, top }) => score >= top).length,
    // The benchmark measures the average hand.
    usual: args.usual,
    gap: Math.abs(offered - args.usual),
  };
  return Object.entries(args).every(([name, value]) => figures[name] === value);
}

export const claims = [
  [
    /^The best everyday word here has/,
    ofHint(({ length, score }, { word, top }) => length === word.length && score === top),
  ],
  [/^Set aside the ending/, ofHint(({ ending }, { word }) => word.endsWith(ending))],
  [/^Start with \{beginning\}/, ofHint(({ beginning }, { word }) => word.startsWith(beginning))],
  [/start with \{start\}/i, ofHint(({ start }, { word }) => word[0] === start)],
  [/^Start with your/, ofHint(({ letter }, { word }) => word[0] === letter)],
  [
    /^(Start with|Build it around) your/,
    ofHint(
      ({ letter, points }, { word, pack }) =>
        word.includes(letter) && points === pointsOf(letter, pack),
    ),
  ],
  [
    /^Leave the \{letter\} out/,
    ofHint(({ letter }, { hand, word }) => hand.includes(letter) && !word.includes(letter)),
  ],
  [/^This hand is a poor one/, ofHint((_, { word, top }) => word.length <= 2 && top < 15)],
  [
    /^\{best\} scores/,
    ofHint(
      ({ best, score, bonus = 0, words: count = 1 }, { word, words, top }) =>
        best === word && score === top && bonus === bonusOf(word) && count === words.length,
    ),
  ],
  [
    /^This hand is worth|all ten tiles score most|all ten tiles, in any order|^Any string of the tiles counted/,
    inRound(({ score }, { top, dictionary }) => !dictionary && score === top),
  ],
  [
    /all ten tiles score most|^You used all ten tiles/,
    inRound((_, { hand, word, score, top }) => without(hand, word) === '' && score === top),
  ],
  [
    /so leaving \{letters\} on the rack/,
    inRound(
      ({ letters, lost }, { hand, word, score, top }) =>
        sorted(letters) === without(hand, word) && lost === top - score,
    ),
  ],
  [/counting the bonus for length/, inRound((_, { word }) => bonusOf(word) === 0)],
  [
    /beats even the best/,
    inRound(
      ({ best, lead }, { isBest, score, top }) => isBest(best) && lead > 0 && lead === score - top,
    ),
  ],
  [/^No everyday word in this hand/, inRound((_, { score, top }) => score >= top)],
  [/^Adding/, ofBetter(({ letters, best }, { word }) => without(best, word) === sorted(letters))],
  [/^Adding \{letters\} to \{word\} makes/, ofBetter(({ best, word }) => best.includes(word))],
  [/and rearranging/, ofBetter(({ best, word }) => !best.includes(word))],
  [
    /is long enough for/,
    ofBetter(({ best, bonus }, { word }) => bonus === bonusOf(best) - bonusOf(word)),
  ],
  [
    /^You left \{letter\}.* uses it/,
    ofBetter(
      ({ letter, points, best }, { hand, word, pack }) =>
        without(hand, word).includes(letter) &&
        best.includes(letter) &&
        points === pointsOf(letter, pack),
    ),
  ],
  [/uses more tiles/, ofBetter(({ best, word }) => best.length > word.length)],
  [
    /uses more valuable tiles/,
    ofBetter(({ best, word }, { pack }) => {
      const perTile = (tiles) => (worth(tiles, pack) - bonusOf(tiles)) / tiles.length;
      return perTile(best) > perTile(word);
    }),
  ],
  [/^A skip scores nothing/, inRound(({ score }, { word, top }) => word === '' && score === top)],
  [/^A skip scores nothing, and \{best\}/, inRound(({ best }, { isBest }) => isBest(best))],
  [/^The hand made/, inRound((args, { words }) => args.words === words.length)],
  [
    /scored more than yours/,
    inRound(
      ({ better }, { words, score }) =>
        better === words.filter((each) => each.score > score).length,
    ),
  ],
  [/^You took|^Your \{rounds/, summedUp],
  [/^You took all/, ({ offered }, position) => summedUp({ taken: offered }, position)],
  [/just the \{usual/, ({ offered, usual }) => offered === usual],
  [/more than the \{usual/, ({ offered, usual }) => offered > usual],
  [/fewer than the \{usual/, ({ offered, usual }) => offered < usual],
  [/^You played no round|^Luck had no time/, (_, position) => summedUp({ rounds: 0 }, position)],
  [/everyone at the table had the same tiles/, (_, { state }) => state.config.people > 1],

  // Lessons
  [
    /^You left \{letter\}.* it was worth/,
    inRound(
      ({ letter, points }, { hand, word, pack }) =>
        without(hand, word).includes(letter) && points === pointsOf(letter, pack),
    ),
  ],
  [
    /would have made \{word\} into/,
    inRound(({ tiles }, { word, words }) =>
      words.some((each) => each.word.includes(word) && each.word.length === word.length + tiles),
    ),
  ],
  [
    /^These tiles hid a word of/,
    inRound(
      ({ length, bonus }, { word, words }) =>
        bonusOf(word) === 0 &&
        words.some((each) => each.word.length === length && bonusOf(each.word) === bonus),
    ),
  ],
  [
    /^These tiles hid a word that|^There was a word in these/,
    inRound((_, { score, top }) => top > score),
  ],
  [/^A good find/, inRound((_, { score, top }) => score < top && score >= 0.75 * top)],
];

export const notClaims = [/^Before you play a word/, /^All ten tiles$/];
