import type { Vocabulary } from '../../../content/phrases.ts';
import type { Hint } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { count } from '../../../engine/text.ts';
import { BLANK, isVowel, timesIn, VOWEL_PRICE } from '../letters.ts';
import { formatMove } from '../notation.ts';
import type { View } from '../state.ts';
import { APOSTROPHE, placeOf } from './lexicon.ts';
import { moveOf, planFor, type Plan } from './plan.ts';
import { read, type OpenWord, type Reading } from './reading.ts';
import { capitalised, isBare, nameOfWord, percent } from './wording.ts';

/** So few that a player could think of them all. */
const FEW_WORDS = 12;
/** A word is given as an example only with this chance. */
const WORTH_NAMING = 0.1;

type Tense = 'is' | 'was';

function highest(words: readonly OpenWord[], score: (word: OpenWord) => number): OpenWord {
  return words.reduce((best, word) => (score(word) > score(best) ? word : best));
}

function likeliestHome({ words }: Reading, letter: string): OpenWord {
  return highest(words, ({ chances }) => at(chances, placeOf(letter)));
}

function nudgeToCall(view: View, reading: Reading, letter: string): string {
  const word = likeliestHome(reading, letter);
  const name = nameOfWord(word);
  const broke = at(view.contestants, view.seat).money < VOWEL_PRICE;
  const kind = broke ? 'consonant' : 'letter';
  if (letter === 'S' && word.shown.endsWith(`${APOSTROPHE}${BLANK}`)) {
    return `Look at the end of ${name}: what usually follows an apostrophe?`;
  }
  if (word.fits === 0) {
    return `No word that the coach knows fits ${name}, so it may be a name: sound it out, and try a common ${kind}.`;
  }
  if (word.fits === 1) {
    return `Only one known word fits ${name}: work it out and call a ${kind} from it, which may turn up elsewhere too.`;
  }
  if (word.fits <= FEW_WORDS) {
    return `Only ${word.fits} known words fit ${name}: think of the commonest, and call a ${kind} that it needs.`;
  }
  if (isVowel(letter) && !/[AEIOUY]/.test(word.shown)) {
    return `${capitalised(name)} shows no vowel yet, and you can afford one: which would you most expect there?`;
  }
  if (!isBare(word.shown)) {
    return `Look at ${name}: try a few words in it, and call a ${kind} that keeps coming up.`;
  }
  return word.shown.length <= 4
    ? `Short words give the most away: think of the commonest that could be ${name}, and call a ${kind} from them.`
    : `Nothing shows in ${name}, so play the odds: which ${kind} not yet called do most words of that length have?`;
}

function nudgeToSolve(view: View, { words }: Reading): string {
  const hardest = highest(words, ({ guesses }) => -at(guesses, 0).chance);
  const clue = `think of the category, “${view.category}”`;
  return words.length === 1
    ? `Only ${nameOfWord(hardest)} is unfinished, and no letter already called can be in its blanks: ${clue}.`
    : `There is enough here to try the whole phrase: read it aloud, and for ${nameOfWord(hardest)} ${clue}.`;
}

function whyCall(reading: Reading, letter: string, chance: number, is: Tense): string {
  const word = likeliestHome(reading, letter);
  const examples = word.guesses
    .filter((guess) => guess.chance >= WORTH_NAMING && guess.text.includes(letter))
    .slice(0, 2)
    .map(({ text }) => text);
  const odds = `${letter} ${is} ${percent(chance)} likely to be there`;
  return examples.length > 0
    ? `${odds}, as word ${word.number} could well be ${examples.join(' or ')}.`
    : `${odds}, and ${is} the most revealing call for the risk.`;
}

/** The case for the coach's move, in one sentence. */
export function explain(plan: Plan, reading: Reading, is: Tense = 'is'): string {
  switch (plan.type) {
    case 'call':
      return whyCall(reading, plan.letter, plan.chance, is);
    case 'finish':
      return `“${plan.text}” ${is} ${percent(plan.chance)} likely, and calling its one missing letter both wins and pays the wedge.`;
    case 'solve':
      return `“${plan.text}” ${is} the likeliest reading (${percent(plan.chance)}), and solving wins without risking another spin.`;
    case 'pass':
      return `There ${is} no letter within your means, and no answer in sight.`;
  }
}

function nudge(view: View, reading: Reading, plan: Plan): string {
  if (plan.type === 'call') return nudgeToCall(view, reading, plan.letter);
  if (plan.type !== 'pass') return nudgeToSolve(view, reading);
  const blanks = count(timesIn(view.pattern, BLANK), 'blank');
  return `Only vowels can fill the ${blanks}, and a wrong answer costs no more than a pass.`;
}

export function hint(view: View, vocabulary: Vocabulary): Hint {
  const reading = read(view, vocabulary);
  const plan = planFor(view, reading);
  if (view.wedge === null) {
    // The spin is forced, so the nudge is about the move that will follow it.
    return {
      nudge: `Plan ahead while the wheel waits. ${nudge(view, reading, plan)}`,
      move: formatMove({ type: 'spin' }),
      why: 'You need a cash wedge before you can call a letter or solve.',
    };
  }
  return {
    nudge: nudge(view, reading, plan),
    move: formatMove(moveOf(plan)),
    why: explain(plan, reading),
  };
}
