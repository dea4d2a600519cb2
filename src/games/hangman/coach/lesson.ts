import { isPoor, type Fault, type Lesson } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { NATURAL, type Judgement } from './judge.ts';
import { named, namedFirst } from './wording.ts';

export const faults = {
  'no-fit': {
    name: msg('A letter that fits no word'),
    advice: msg('Think of a word that fits the board, and guess one of its letters.'),
    drill: 'word',
  },
  gamble: {
    name: msg('Gambling when a letter was safe'),
    advice: msg('Think of two or three words that fit, and guess a letter that they share.'),
    drill: 'letter',
  },
  'long-shot': {
    name: msg('An unlikely letter'),
    advice: msg('Try common letters first, and save the rare ones.'),
    drill: 'letter',
  },
  'look-alikes': {
    name: msg('Leaving too many look-alike words'),
    advice: msg('When many words are alike, guess a letter that would tell them apart.'),
    drill: 'letter',
  },
} satisfies Record<string, Fault>;

function praise({ position: { words }, played, best, grade }: Judgement): Message {
  const letter = namedFirst(played.letter);
  if (words.length === 1) return msg('{letter} was in the only word left.', { letter });
  if (played.holders === words.length)
    return msg('{letter} was safe: it was in every word that fitted.', { letter });
  if (best.holders === words.length)
    return msg('{letter} was a fair try, though another letter couldn’t miss.', { letter });
  return grade === 'luck'
    ? msg('It was a toss-up, and {letter} was a fair try.', { letter: named(played.letter) })
    : msg('{letter} was a good letter to try here.', { letter });
}

function slipIn({ position, played, best }: Judgement): Lesson & { fault: keyof typeof faults } {
  const [letter, first] = [named(played.letter), namedFirst(played.letter)];
  if (played.holders === 0) {
    const lesson = msg('No word on the game’s list that fitted the board had {letter} in it.', {
      letter,
    });
    return { fault: 'no-fit', lesson };
  }
  if (best.holders === position.words.length && played.holders < best.holders) {
    const lesson = msg('{first} was a gamble, when another letter couldn’t miss.', { first });
    return { fault: 'gamble', lesson };
  }
  if (played.holders < NATURAL * Math.max(...position.holders.values())) {
    const lesson = msg('Another letter was in more of the words that fitted than {letter} was.', {
      letter,
    });
    return { fault: 'long-shot', lesson };
  }
  const lesson = msg('{first} was a likely letter, but it left you with look-alike words.', {
    first,
  });
  return { fault: 'look-alikes', lesson };
}

export function lessonOf(judgement: Judgement): Lesson {
  return isPoor(judgement.grade) ? slipIn(judgement) : { lesson: praise(judgement), fault: null };
}
