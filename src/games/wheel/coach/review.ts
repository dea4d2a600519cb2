import type { Vocabulary } from '../../../content/phrases.ts';
import type { Review, Turn, Verdict } from '../../../engine/coach.ts';
import { count, figure } from '../../../engine/text.ts';
import { BLANK, timesIn } from '../letters.ts';
import { formatMove } from '../notation.ts';
import type { View, Wheel } from '../state.ts';
import { detailOf, type Detail } from './detail.ts';
import { gradeOf, judge, type Judgement } from './judge.ts';
import { tellLuck } from './luck.ts';
import { moveOf, planFor, type Plan } from './plan.ts';
import { oddsOf, readBoard, ruleOut, type Reading } from './reading.ts';
import { nameOfWord } from './wording.ts';

/** A move on cash, with what the coach made of the board. */
interface Decision extends Judgement {
  turn: Turn<Wheel>;
  reading: Reading;
  plan: Plan;
}

const TOO_MANY_TO_COUNT = 1_000_000;

function decisionsIn(turns: readonly Turn<Wheel>[], vocabulary: Vocabulary): Decision[] {
  // However long a game runs, its board changes only when a letter is called: 26 times at most.
  const boards = new Map<number, Reading>();
  return turns
    .filter(({ move }) => move.type !== 'spin')
    .map((turn) => {
      const { before } = turn;
      const board = boards.get(before.calls.length) ?? readBoard(before, vocabulary);
      boards.set(before.calls.length, board);
      const reading = ruleOut(board, before.tried);
      const plan = planFor(before, reading);
      return { turn, reading, plan, ...judge(turn, reading, plan) };
    });
}

function tellPossible({ turn, reading }: Decision): string {
  const blanks = count(timesIn(turn.before.pattern, BLANK), 'tile was', 'tiles were');
  const unknown = reading.words.find(({ fits }) => fits === 0);
  if (unknown) return `${blanks} blank, and no known word fitted ${nameOfWord(unknown)}.`;
  const ways = reading.words.reduce((product, { fits }) => product * fits, 1);
  if (ways === 1) return `${blanks} blank, and known words could fill the board in only one way.`;
  const many = ways > TOO_MANY_TO_COUNT ? 'over a million' : figure(ways);
  return `${blanks} blank, and known words could fill the board in ${many} ways.`;
}

function tellSolving(decisions: Decision[], first: Decision | undefined, final: View): string {
  const won = final.end?.winner === final.seat;
  if (!first) {
    return won
      ? 'you won before the coach had the phrase'
      : 'the coach never had the phrase on a turn of yours';
  }
  const move = decisions.indexOf(first) + 1;
  if (won && move === decisions.length) return 'you won as soon as the coach could have';
  const blanks = count(timesIn(first.turn.before.pattern, BLANK), 'tile');
  return `the phrase could have been solved at move ${figure(move)}, with ${blanks} still blank`;
}

function tellSkill(decisions: Decision[], first: Decision | undefined, final: View): string {
  if (decisions.length === 0) return 'You had no choice to make, so there is nothing to judge.';
  const sound = decisions.filter(({ quality }) => ['best', 'good'].includes(gradeOf(quality)));
  const tally = `${count(sound.length, 'sound move')} out of ${figure(decisions.length)}`;
  return `By the coach’s estimates you made ${tally}, and ${tellSolving(decisions, first, final)}.`;
}

export function review(turns: Turn<Wheel>[], final: View, vocabulary: Vocabulary): Review {
  const decisions = decisionsIn(turns, vocabulary);
  const phrase = final.end?.phrase;
  const first = decisions.find(({ plan }) => 'text' in plan && plan.text === phrase);

  function answerAt(decision: Decision): Detail['answer'] {
    if (!('text' in decision.plan)) return null;
    const { text } = decision.plan;
    if (text === phrase) return { text, standing: decision === first ? 'first' : 'right' };
    return { text, standing: phrase ? 'wrong' : 'unknown' };
  }

  const verdicts = new Map(
    decisions.map((decision): [Turn<Wheel>, Verdict] => [
      decision.turn,
      {
        possible: tellPossible(decision),
        best: formatMove(moveOf(decision.plan)),
        grade: gradeOf(decision.quality),
        why: decision.why,
        estimate: true,
        detail: detailOf(decision.turn, decision.reading, decision.plan, answerAt(decision)),
      },
    ]),
  );
  const gambles = decisions.flatMap(({ turn: { move, after }, reading }) =>
    move.type === 'letter'
      ? { chance: oddsOf(reading, move.letter).chance, hit: after.pattern.includes(move.letter) }
      : [],
  );
  const total = decisions.reduce((sum, { quality }) => sum + quality, 0);
  return {
    verdicts: turns.map((turn) => verdicts.get(turn) ?? null),
    skill: decisions.length > 0 ? Math.round((100 * total) / decisions.length) : null,
    summary: { skill: tellSkill(decisions, first, final), luck: tellLuck(turns, gambles) },
  };
}
