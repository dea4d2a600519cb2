// The coach cannot read a clue, and never knows the word. It has only the view's opening letters.
import { mean } from '../../../engine/arithmetic.ts';
import type { Grade, Hint, Review, Turn, Verdict } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import { spelt } from '../tiles.ts';
import { laid, type LaidWord } from './present.ts';
import { lengthOf, tilesFor } from './spelling.ts';
import { TRIES, type FindTheWord, type View } from './state.ts';
import { isRealWord } from './status.ts';

export function hint({ opening, clue }: View): Hint {
  const why = msg('The word starts with <b>{letters}</b>.', { letters: spelt(opening) });
  if (opening.length > 1) {
    const nudge = msg('The first letter is <b>{letter}</b>. Which tile could come next?', {
      letter: opening.charAt(0),
    });
    return { nudge, move: null, why };
  }
  const nudge =
    clue === ''
      ? msg('Put each tile first in turn, and say aloud what you get.')
      : msg('Think of short words for the clue, and see which of them the tiles can make.');
  return { nudge, move: null, why };
}

interface Judgement {
  grade: Grade;
  /** From 0 to 100. Null where the player had no way to do better. */
  skill: number | null;
  why: Message;
}

function judge({ before, move: word, after }: Turn<FindTheWord>, pack: Pack): Judgement {
  if (word === null) {
    const why = msg(
      'You gave up with {left, plural, one {# try} other {# tries}} left. A guess would have cost no more.',
      { left: TRIES - before.wrong.length },
    );
    return { grade: 'mistake', skill: 0, why };
  }
  if (after.end?.result === 'found')
    return { grade: 'best', skill: 100, why: msg('That was the word.') };
  if (before.clue === '' && pack.words.accepted.size === 0) {
    const why = msg('It wasn’t the word. The coach has no dictionary to say if it is another.');
    return { grade: 'luck', skill: null, why };
  }
  if (!isRealWord(word, pack))
    return {
      grade: 'inaccuracy',
      skill: 50,
      why: msg('It fitted the spaces, but wasn’t the word.'),
    };
  return before.clue === ''
    ? {
        grade: 'luck',
        skill: null,
        why: msg('It is a real word, and with no clue you couldn’t know that another was meant.'),
      }
    : { grade: 'good', skill: 75, why: msg('It is a real word, but the clue was for another.') };
}

/** What `entry-review.ejs` draws. */
interface Detail {
  compared: (LaidWord & { heading: Message })[];
  nearness: Message | null;
}

function detailOf(word: string | null, { end }: View, pack: Pack): Detail {
  if (!end) return { compared: [], nearness: null };
  const answer = { ...laid(end.answer, pack), heading: msg('The word') };
  const tiles = tilesFor(end.answer, pack.alphabet);
  if (word === null || word === tiles) return { compared: [answer], nearness: null };
  return {
    compared: [{ ...laid(word, pack), heading: msg('Your try') }, answer],
    nearness: msg('Letters in the right place: {right, number} of {length, number}.', {
      right: [...word].filter((letter, index) => letter === tiles[index]).length,
      length: tiles.length,
    }),
  };
}

function tellSkill({ wrong, end }: View): Message {
  const tries = wrong.length;
  if (end?.result === 'found')
    return msg('You found the word on try {number, number}.', { number: tries + 1 });
  return tries === 0
    ? msg('You made no try at the word.')
    : msg('You made {tries, plural, one {# try} other {# tries}}, and didn’t find the word.', {
        tries,
      });
}

export function review(turns: Turn<FindTheWord>[], final: View, pack: Pack): Review {
  const possible = msg('The word had {length, number} letters, from {tiles, number} tiles.', {
    length: lengthOf(final.shape),
    tiles: final.hand.length,
  });
  const judged = turns.map((turn) => ({ word: turn.move, ...judge(turn, pack) }));
  const skills = judged.flatMap(({ skill }) => skill ?? []);
  return {
    verdicts: judged.map(({ word, grade, skill, why }): Verdict => ({
      ...(word === null && { deed: msg('You gave up') }),
      lesson: why,
      fault: null,
      cost: 100 - (skill ?? 100),
      possible,
      best: null,
      grade,
      why,
      estimate: false,
      detail: detailOf(word, final, pack),
    })),
    skill: skills.length > 0 ? Math.round(mean(skills)) : null,
    summary: {
      skill: tellSkill(final),
      luck: judged.some(({ grade }) => grade === 'luck')
        ? msg('Tiles can make more than one word, and there was no clue to choose by.')
        : msg('The hand always holds the word, so the draw played little part.'),
    },
  };
}
