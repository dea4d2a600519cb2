import type { Grade, Turn } from '../../../engine/coach.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { solves } from '../answers.ts';
import { BLANK, timesIn } from '../letters.ts';
import { SOLVERS, type View, type Wheel } from '../state.ts';
import { explain } from './explain.ts';
import { faultIn } from './faults.ts';
import { lacking, type Plan } from './plan.ts';
import { oddsOf, type LetterOdds, type Reading } from './reading.ts';
import { percent } from './wording.ts';

export interface Judgement {
  /** From 0 to 1: the move's chance of success as a share of the coach's, but for the limits below. */
  quality: number;
  why: Message;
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
  const computersSolve = SOLVERS.some((level) => level === difficulty);
  return contestants.some(
    ({ resigned }, rival) => rival !== seat && !resigned && (rival < humans || computersSolve),
  );
}

function againstLetter(played: LetterOdds, plan: Plan & { type: 'call' }): Judgement {
  const share = shareOf(played.chance, plan);
  const [letter, chance] = [played.letter, percent(played.chance)];
  const [best, bestChance] = [plan.letter, percent(plan.chance)];
  if (share < AS_GOOD.chance) {
    const why = msg(
      '{letter} was {chance} likely to be there, against {bestChance} for {best}, and a miss ends your turn.',
      { letter, chance, bestChance, best },
    );
    return { quality: Math.min(share, SLOWER), why };
  }
  if (played.bits >= AS_GOOD.bits * plan.bits) {
    const why = msg(
      '{letter} was {chance} likely to be there, and as good a call as the coach’s {best}.',
      { letter, chance, best },
    );
    return { quality: 1, why };
  }
  const why = msg(
    '{letter} was {chance} likely to be there, but {best} ({bestChance}) stood to tell you more that you didn’t know.',
    { letter, chance, best, bestChance },
  );
  return { quality: SLOWER, why };
}

function againstSolving(
  played: LetterOdds,
  plan: Extract<Plan, { text: string }>,
  view: View,
): Judgement {
  const { letter } = played;
  const share = shareOf(played.chance, plan);
  const reading = msg('“<define>{text}</define>” ({chance})', {
    text: plan.shown,
    chance: percent(plan.chance),
  });
  if (lacking(view.pattern, plan.text).join('') === letter) {
    const why = msg('{letter} was all that the likeliest reading, {reading}, lacked.', {
      letter,
      reading,
    });
    return { quality: 1, why };
  }
  if (share < SLOWER) {
    const why = msg(
      '{letter} was {chance} likely to be there, when the board was ready for a try at {reading}.',
      { letter, chance: percent(played.chance), reading },
    );
    return { quality: share, why };
  }
  if (plan.chance >= PLAIN_TO_READ && rivalCanSolve(view)) {
    const why = msg(
      'The likeliest reading was already {reading}, and one more spin risked handing it to a rival.',
      { reading },
    );
    return { quality: DOUBTFUL, why };
  }
  const why = msg(
    '{letter} was a sound call, though you could have tried {reading} and saved a spin.',
    { letter, reading },
  );
  return { quality: SLOWER, why };
}

function judgeWrongAnswer(text: string, view: View, reading: Reading, plan: Plan): Judgement {
  const { alphabet } = reading.lexicon;
  const fault = faultIn(text, view, alphabet);
  if (fault) return { quality: 0, why: fault };
  const chance = reading.guesses.find((guess) => solves(text, guess.text, alphabet))?.chance ?? 0;
  const share = shareOf(chance, plan);
  if (share === 1 || ('text' in plan && solves(text, plan.text, alphabet))) {
    const why = msg('No reading of the board was likelier, so it was worth the try.');
    return { quality: 1, why };
  }
  // The more that shows, the more a player may see in it that a word list cannot.
  const blanks = timesIn(view.pattern, BLANK);
  const found = [...view.pattern].filter((tile) => alphabet.has(tile)).length;
  const showing = 1 - blanks / (blanks + found);
  const why =
    'text' in plan
      ? msg(
          'Your answer fitted the board, but “<define>{text}</define>” was likelier ({chance}).',
          {
            text: plan.shown,
            chance: percent(plan.chance),
          },
        )
      : msg(
          'Your answer fitted the board, but with {blanks, plural, one {# blank} other {# blanks}} left, another letter was the safer step.',
          { blanks },
        );
  return { quality: Math.max(Math.min(share, SLOWER), Math.min(showing, DOUBTFUL)), why };
}

function tellRightAnswer(text: string, view: View, reading: Reading, plan: Plan): Message {
  const blanks = timesIn(view.pattern, BLANK);
  if (!('text' in plan) || !solves(text, plan.text, reading.lexicon.alphabet)) {
    return msg(
      'You solved it with {blanks, plural, one {# tile} other {# tiles}} still blank, before the coach would have.',
      { blanks },
    );
  }
  return plan.type === 'finish'
    ? msg(
        'You solved it with {blanks, plural, one {# tile} other {# tiles}} still blank, though calling {letter} would have won and paid too.',
        { blanks, letter: plan.letter },
      )
    : msg(
        'You solved it with {blanks, plural, one {# tile} other {# tiles}} still blank, just as the coach would have.',
        { blanks },
      );
}

function judgePass(plan: Exclude<Plan, { type: 'pass' }>): Judgement {
  const chance = percent(plan.chance);
  const why =
    plan.type === 'solve'
      ? msg(
          'A pass gives up the turn for certain, while “<define>{text}</define>” was {chance} likely to be right.',
          { text: plan.shown, chance },
        )
      : msg(
          'A pass gives up the turn for certain, while {letter} was {chance} likely to be right.',
          { letter: plan.letter, chance },
        );
  return { quality: Math.min(1 - plan.chance, DOUBTFUL), why };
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
      ? { quality: 1, why: tellRightAnswer(move.text, before, reading, plan) }
      : judgeWrongAnswer(move.text, before, reading, plan);
  }
  if (plan.type === 'pass') return { quality: 1, why: explain(plan, reading, 'past') };
  if (move.type !== 'letter') return judgePass(plan);
  if (plan.type !== 'solve' && plan.letter === move.letter) {
    return { quality: 1, why: explain(plan, reading, 'past') };
  }
  const played = oddsOf(reading, move.letter);
  return plan.type === 'call' ? againstLetter(played, plan) : againstSolving(played, plan, before);
}
