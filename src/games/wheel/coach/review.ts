import type { Review, Turn, Verdict } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { BLANK, timesIn } from '../letters.ts';
import { formatMove } from '../notation.ts';
import type { View, Wheel } from '../state.ts';
import { detailOf, type Detail } from './detail.ts';
import { gradeOf, judge, type Judgement } from './judge.ts';
import { deedOf, lessonOf } from './lesson.ts';
import { tellLuck } from './luck.ts';
import { moveOf, planFor, type Plan } from './plan.ts';
import { readBoard, settle, type Reading } from './reading.ts';
import type { Vocabulary } from './vocabulary.ts';
import { nameOfWord } from './wording.ts';

/** A move on cash, with what the coach made of the board. */
interface Decision extends Judgement {
  turn: Turn<Wheel>;
  reading: Reading;
  plan: Plan;
}

const TOO_MANY_TO_COUNT = 1_000_000;

function decisionsIn(turns: readonly Turn<Wheel>[], vocabulary: Vocabulary): Decision[] {
  // However long a game runs, its board changes only when a letter is called.
  const boards = new Map<number, Reading>();
  return turns
    .filter(({ move }) => move.type !== 'spin')
    .map((turn) => {
      const { before } = turn;
      const board = boards.get(before.calls.length) ?? readBoard(before, vocabulary);
      boards.set(before.calls.length, board);
      const reading = settle(board, before.tried);
      const plan = planFor(before, reading);
      return { turn, reading, plan, ...judge(turn, reading, plan) };
    });
}

function tellPossible({ turn, reading }: Decision): Message {
  const blanks = timesIn(turn.before.pattern, BLANK);
  const unknown = reading.words.find(({ fits }) => fits === 0);
  if (unknown) {
    return msg(
      '{blanks, plural, one {# tile was} other {# tiles were}} blank, and no known word fitted {word}.',
      { blanks, word: nameOfWord(unknown) },
    );
  }
  const ways = reading.words.reduce((product, { fits }) => product * fits, 1);
  return ways > TOO_MANY_TO_COUNT
    ? msg(
        '{blanks, plural, one {# tile was} other {# tiles were}} blank, and known words could fill the board in over a million ways.',
        { blanks },
      )
    : msg(
        '{blanks, plural, one {# tile was} other {# tiles were}} blank, and known words could fill the board in {ways, plural, =1 {only one way} other {# ways}}.',
        { blanks, ways },
      );
}

/** `first` is the decision at which the coach first had the phrase. */
function tellSkill(decisions: Decision[], first: Decision | undefined, final: View): Message {
  const moves = decisions.length;
  if (moves === 0) return msg('You had no choice to make, so there is nothing to judge.');
  const sound = decisions.filter(({ quality }) =>
    ['best', 'good'].includes(gradeOf(quality)),
  ).length;
  // While others play on, nothing says whether the coach had the phrase.
  if (!final.end) {
    return msg(
      'By the coach’s estimates you made {sound, plural, one {# sound move} other {# sound moves}} out of {moves, number}.',
      { sound, moves },
    );
  }
  const won = final.end.winner === final.seat;
  if (!first) {
    return won
      ? msg(
          'By the coach’s estimates you made {sound, plural, one {# sound move} other {# sound moves}} out of {moves, number}, and you won before the coach had the phrase.',
          { sound, moves },
        )
      : msg(
          'By the coach’s estimates you made {sound, plural, one {# sound move} other {# sound moves}} out of {moves, number}, and the coach never had the phrase on a turn of yours.',
          { sound, moves },
        );
  }
  const move = decisions.indexOf(first) + 1;
  const blanks = timesIn(first.turn.before.pattern, BLANK);
  return won && move === moves
    ? msg(
        'By the coach’s estimates you made {sound, plural, one {# sound move} other {# sound moves}} out of {moves, number}, and you won as soon as the coach could have.',
        { sound, moves },
      )
    : msg(
        'By the coach’s estimates you made {sound, plural, one {# sound move} other {# sound moves}} out of {moves, number}, and the phrase could have been solved at move {move, number}, with {blanks, plural, one {# tile} other {# tiles}} still blank.',
        { sound, moves, move, blanks },
      );
}

export function review(turns: Turn<Wheel>[], final: View, vocabulary: Vocabulary): Review {
  const decisions = decisionsIn(turns, vocabulary);
  const phrase = final.end?.phrase;
  const first = decisions.find(({ plan }) => 'text' in plan && plan.text === phrase);

  function answerAt(decision: Decision): Detail['answer'] {
    if (!('text' in decision.plan)) return null;
    const { shown: text } = decision.plan;
    if (decision.plan.text === phrase)
      return { text, standing: decision === first ? 'first' : 'right' };
    return { text, standing: phrase ? 'wrong' : 'unknown' };
  }

  const verdicts = new Map(
    decisions.map((decision): [Turn<Wheel>, Verdict] => [
      decision.turn,
      {
        ...lessonOf(decision.turn, gradeOf(decision.quality), decision.reading, decision.plan),
        ...deedOf(decision.turn),
        cost: 1 - decision.quality,
        possible: tellPossible(decision),
        best: formatMove(moveOf(decision.plan, vocabulary.alphabet)),
        grade: gradeOf(decision.quality),
        why: decision.why,
        estimate: true,
        detail: detailOf(decision.turn, decision.reading, decision.plan, answerAt(decision)),
      },
    ]),
  );
  const total = decisions.reduce((sum, { quality }) => sum + quality, 0);
  return {
    verdicts: turns.map((turn) => verdicts.get(turn) ?? null),
    skill: decisions.length > 0 ? Math.round((100 * total) / decisions.length) : null,
    summary: { skill: tellSkill(decisions, first, final), luck: tellLuck(turns, decisions) },
  };
}
