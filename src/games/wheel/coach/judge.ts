import type { Grade, Turn } from '../../../engine/coach.ts';
import { at } from '../../../engine/result.ts';
import { count } from '../../../engine/text.ts';
import { BLANK, isCalled, timesIn } from '../letters.ts';
import { bare, solves } from '../notation.ts';
import type { View, Wheel } from '../state.ts';
import { explain } from './hint.ts';
import { lacking, type Plan } from './plan.ts';
import { oddsOf, type LetterOdds, type Reading } from './reading.ts';
import { percent } from './wording.ts';

export interface Judgement {
  /** From 0 to 1: the move's chance of success as a share of the coach's, but for the limits below. */
  quality: number;
  why: string;
}

/** As safe as the coach's move, and slower. */
const SLOWER = 0.9;
/** A risk with no need, or an answer that fits and that only the player may see the sense in. */
const DOUBTFUL = 0.75;
/** A letter with these shares of the coach's chance and of what it tells is as good. */
const AS_GOOD = { chance: 0.97, bits: 0.8 };
const PLAIN_TO_READ = 0.9;

const LEAST_QUALITY: [Grade, number][] = [
  ['best', 1],
  ['good', 0.8],
  ['inaccuracy', 0.55],
  ['mistake', 0.25],
];

export function gradeOf(quality: number): Grade {
  return LEAST_QUALITY.find(([, least]) => quality >= least)?.[0] ?? 'blunder';
}

function shareOf(chance: number, plan: Plan): number {
  return chance >= plan.chance ? 1 : chance / plan.chance;
}

function rivalCanSolve({ contestants, seat, humans, difficulty }: View): boolean {
  return contestants.some(
    ({ resigned }, rival) =>
      rival !== seat && !resigned && (rival < humans || difficulty === 'expert'),
  );
}

function againstLetter(played: LetterOdds, plan: Plan & { type: 'call' }): Judgement {
  const share = shareOf(played.chance, plan);
  const odds = `${played.letter} was ${percent(played.chance)} likely to be there`;
  if (share < AS_GOOD.chance) {
    const why = `${odds}, against ${percent(plan.chance)} for ${plan.letter}, and a miss ends your turn.`;
    return { quality: Math.min(share, SLOWER), why };
  }
  return played.bits >= AS_GOOD.bits * plan.bits
    ? { quality: 1, why: `${odds}, and as good a call as the coach’s ${plan.letter}.` }
    : {
        quality: SLOWER,
        why: `${odds}, but ${plan.letter} (${percent(plan.chance)}) stood to tell you more that you didn’t know.`,
      };
}

function againstSolving(played: LetterOdds, plan: Plan & { text: string }, view: View): Judgement {
  const { letter, chance } = played;
  const share = shareOf(chance, plan);
  const reading = `“${plan.text}” (${percent(plan.chance)})`;
  if (lacking(view.pattern, plan.text).join('') === letter) {
    return { quality: 1, why: `${letter} was all that the likeliest reading, ${reading}, lacked.` };
  }
  if (share < SLOWER) {
    const why = `${letter} was ${percent(chance)} likely to be there, when the board was ready for a try at ${reading}.`;
    return { quality: share, why };
  }
  if (plan.chance >= PLAIN_TO_READ && rivalCanSolve(view)) {
    const why = `The board already read ${reading}, and one more spin could have handed it to a rival.`;
    return { quality: DOUBTFUL, why };
  }
  const why = `${letter} was a sound call, though you could have tried ${reading} and saved a spin.`;
  return { quality: SLOWER, why };
}

/** What on the board ruled an answer out, if anything did. */
function faultIn(text: string, { pattern, calls, tried }: View): string | undefined {
  if (tried.some((earlier) => solves(text, earlier))) return 'That answer had already been tried';
  const answers = bare(text);
  const boards = ['AND', ''].map((and) => pattern.replaceAll('&', and).replace(/\W/g, ''));
  const form = boards.findIndex((board, index) => board.length === at(answers, index).length);
  if (form < 0) {
    const letters = count([...at(answers, 1)].length, 'letter');
    return `Your answer had ${letters}, and the board had room for ${at(boards, 1).length}`;
  }
  for (const [index, tile] of [...at(boards, form)].entries()) {
    const given = at(answers, form).charAt(index);
    if (tile !== BLANK && tile !== given) return `Your answer had ${given} where ${tile} showed`;
    if (tile === BLANK && isCalled(given, calls)) {
      return `${given} had been called, so it couldn’t be under a blank`;
    }
  }
  return undefined;
}

function judgeWrongAnswer(text: string, view: View, reading: Reading, plan: Plan): Judgement {
  const fault = faultIn(text, view);
  if (fault) return { quality: 0, why: `${fault}.` };
  const chance = reading.guesses.find((guess) => solves(text, guess.text))?.chance ?? 0;
  const share = shareOf(chance, plan);
  if (share === 1 || ('text' in plan && solves(text, plan.text))) {
    return { quality: 1, why: 'No reading of the board was likelier, so it was worth the try.' };
  }
  // The more that shows, the more a player may see in it that a word list cannot.
  const blanks = timesIn(view.pattern, BLANK);
  const showing = 1 - blanks / view.pattern.replace(/[^A-Z_]/g, '').length;
  const better =
    'text' in plan
      ? `“${plan.text}” was likelier (${percent(plan.chance)})`
      : `with ${count(blanks, 'blank')} left, another letter was the safer step`;
  return {
    quality: Math.max(Math.min(share, SLOWER), Math.min(showing, DOUBTFUL)),
    why: `Your answer fitted the board, but ${better}.`,
  };
}

function judgeRightAnswer(text: string, view: View, plan: Plan): Judgement {
  const solved = `You solved it with ${count(timesIn(view.pattern, BLANK), 'tile')} still blank`;
  if (!('text' in plan) || !solves(text, plan.text)) {
    return { quality: 1, why: `${solved}, before the coach could see it.` };
  }
  return plan.type === 'finish'
    ? { quality: 1, why: `${solved}, though calling ${plan.letter} would have won and paid too.` }
    : { quality: 1, why: `${solved}, just as the coach would have.` };
}

/** Judges a move on cash. Whether an answer was right is all that it takes from `after`. */
export function judge(
  { before, move, after }: Turn<Wheel>,
  reading: Reading,
  plan: Plan,
): Judgement {
  if (move.type === 'solve') {
    // Nobody types a whole phrase right by chance: the player knew what the coach did not.
    return after.end?.winner === before.seat
      ? judgeRightAnswer(move.text, before, plan)
      : judgeWrongAnswer(move.text, before, reading, plan);
  }
  if (plan.type === 'pass') return { quality: 1, why: explain(plan, reading, 'was') };
  if (move.type !== 'letter') {
    const attempt = plan.type === 'solve' ? `“${plan.text}”` : plan.letter;
    const why = `A pass gives up the turn for certain, while ${attempt} was ${percent(plan.chance)} likely to be right.`;
    return { quality: Math.min(1 - plan.chance, DOUBTFUL), why };
  }
  if (plan.type !== 'solve' && plan.letter === move.letter) {
    return { quality: 1, why: explain(plan, reading, 'was') };
  }
  const played = oddsOf(reading, move.letter);
  return plan.type === 'call' ? againstLetter(played, plan) : againstSolving(played, plan, before);
}
