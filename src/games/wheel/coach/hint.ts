import type { Hint } from '../../../engine/coach.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import { BLANK, timesIn, VOWEL_PRICE } from '../letters.ts';
import { formatMove } from '../notation.ts';
import type { View } from '../state.ts';
import { explain } from './explain.ts';
import { APOSTROPHE } from './lexicon.ts';
import { moveOf, planFor, type Plan } from './plan.ts';
import { hardestWord, likeliestHome, read, type Reading } from './reading.ts';
import type { Vocabulary } from './vocabulary.ts';
import { nameOfWord } from './wording.ts';

/** So few that a player could think of them all. */
const FEW_WORDS = 12;

function nudgeToCall(view: View, reading: Reading, letter: string): Message {
  const { alphabet, grammar } = reading.lexicon;
  const home = likeliestHome(reading, letter);
  const { shown, fits } = home;
  const word = nameOfWord(home);
  const kind = at(view.contestants, view.seat).money < VOWEL_PRICE ? 'consonant' : 'any';
  const letters = [...shown].filter((tile) => alphabet.has(tile));
  const showsVowel = letters.some(
    (tile) => alphabet.isVowel(tile) || grammar.semivowels.includes(tile),
  );

  if (letter === grammar.afterApostrophe && shown.endsWith(`${APOSTROPHE}${BLANK}`)) {
    return msg('Look at the end of {word}: what usually follows an apostrophe?', { word });
  }
  if (fits === 0) {
    return msg(
      'No word that the coach knows fits {word}, so it may be a name: sound it out, and try a common {kind, select, consonant {consonant} other {letter}}.',
      { word, kind },
    );
  }
  // The letter may be likeliest in a word that is on no list.
  const isKnown = home.guesses.some(({ text }) => text.includes(letter));
  if (isKnown && fits === 1) {
    return msg(
      'Only one known word fits {word}: work it out and call a {kind, select, consonant {consonant} other {letter}} from it, which may turn up elsewhere too.',
      { word, kind },
    );
  }
  if (isKnown && fits <= FEW_WORDS) {
    return msg(
      'Only {fits, plural, other {# known words fit}} {word}: think of the commonest, and call a {kind, select, consonant {consonant} other {letter}} that it needs.',
      { fits, word, kind },
    );
  }
  if (alphabet.isVowel(letter) && !showsVowel) {
    return msg(
      'No vowel shows yet in {word}, and you can afford one: which would you most expect there?',
      { word },
    );
  }
  if (letters.length > 0) {
    return msg(
      'Look at {word}: try a few words in it, and call a {kind, select, consonant {consonant} other {letter}} that keeps coming up.',
      { word, kind },
    );
  }
  return shown.length <= 4
    ? msg(
        'Short words give the most away: think of the commonest that could be {word}, and call a {kind, select, consonant {consonant} other {letter}} from them.',
        { word, kind },
      )
    : msg(
        'Nothing shows in {word}, so play the odds: which {kind, select, consonant {consonant} other {letter}} not yet called do most words of that length have?',
        { word, kind },
      );
}

function nudgeToSolve({ category }: View, reading: Reading): Message {
  const word = nameOfWord(hardestWord(reading));
  return reading.words.length === 1
    ? msg(
        'Only {word} is unfinished, and no letter already called can be in its blanks: think of the category, “{category}”.',
        { word, category },
      )
    : msg(
        'There is enough here to try the whole phrase: read it aloud, and for {word} think of the category, “{category}”.',
        { word, category },
      );
}

function nudge(view: View, reading: Reading, plan: Plan): Message {
  if (plan.type === 'call') return nudgeToCall(view, reading, plan.letter);
  if (plan.type !== 'pass') return nudgeToSolve(view, reading);
  return msg(
    'Only vowels can fill the {blanks, plural, one {# blank} other {# blanks}}, and a wrong answer costs no more than a pass.',
    { blanks: timesIn(view.pattern, BLANK) },
  );
}

export function hint(view: View, vocabulary: Vocabulary): Hint {
  const reading = read(view, vocabulary);
  const plan = planFor(view, reading);
  if (view.wedge === null) {
    // The spin is forced, so the nudge is about the move that will follow it.
    return {
      nudge: sentences(msg('Plan ahead while the wheel waits.'), nudge(view, reading, plan)),
      move: formatMove({ type: 'spin' }),
      why: msg('You need a cash wedge before you can call a letter or solve.'),
    };
  }
  return {
    nudge: nudge(view, reading, plan),
    move: formatMove(moveOf(plan, vocabulary.alphabet)),
    why: explain(plan, reading, 'present'),
  };
}
