import { msg, sentences, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import { DIGITS, type Code } from '../clue.ts';
import { fitting, type Knowledge, type NumberedRow } from './knowledge.ts';
import type { Codes, Space } from './space.ts';

/** The latest row is compared with this many before it, which bounds the work. */
const RECENT = 9;

/** Which digits a set of codes uses, as masks with a bit for each digit. */
interface DigitUsage {
  /** By place: the digits that stand there in some code. */
  places: number[];
  inSome: number;
  inAll: number;
}

interface Fact {
  kind: 'out' | 'in' | 'at' | 'not at';
  text: Message;
  holds(usage: DigitUsage): boolean;
}

function usageOf(space: Space, codes: Codes): DigitUsage {
  const usage = { places: new Array<number>(space.digits).fill(0), inSome: 0, inAll: 0xff };
  for (const code of codes) {
    let mask = 0;
    for (let place = 0; place < space.digits; place++) {
      const bit = 1 << space.digit(code, place);
      usage.places[place]! |= bit;
      mask |= bit;
    }
    usage.inSome |= mask;
    usage.inAll &= mask;
  }
  return usage;
}

/** What is true of every code in the set. A place is ruled out only where `guess` tried it. */
function factsOf({ places, inSome, inAll }: DigitUsage, guess: Code): Fact[] {
  return DIGITS.flatMap((digit, value): Fact[] => {
    const bit = 1 << value;
    if (!(inSome & bit)) {
      const text = msg('The code has no {digit}.', { digit });
      return [{ kind: 'out', text, holds: (other) => !(other.inSome & bit) }];
    }
    const facts = places.flatMap((mask, place): Fact[] => {
      if (mask === bit) {
        const text = msg(
          'The {place, select, 0 {first} 1 {second} 2 {third} 3 {fourth} other {fifth}} digit must be {digit}.',
          { place, digit },
        );
        return [{ kind: 'at', text, holds: (other) => other.places[place] === bit }];
      }
      if (mask & bit || guess[place] !== digit) return [];
      const text = msg(
        'The {digit} can’t be {place, select, 0 {first} 1 {second} 2 {third} 3 {fourth} other {fifth}}.',
        { digit, place },
      );
      return [{ kind: 'not at', text, holds: (other) => !(other.places[place]! & bit) }];
    });
    if (!(inAll & bit)) return facts;
    const text = msg('The code has at least one {digit}.', { digit });
    return [...facts, { kind: 'in', text, holds: (other) => (other.inAll & bit) !== 0 }];
  });
}

/** A row whose lesson is plain enough to give whole, or null. */
function plainLesson({ guess, numbers, number }: NumberedRow): Message | null {
  if (numbers === guess.length) {
    return msg('Guess {number} has all the right digits, so only their order is left to find.', {
      number,
    });
  }
  if (numbers > 0) return null;
  const digits = [...new Set(guess)].sort();
  return msg('Guess {number} earned no pins, which rules out {digits}.', { number, digits });
}

/** Points to the one or two rows that prove a fact. */
function cite(fact: Fact, rows: readonly NumberedRow[]): Message {
  const { number, locations } = at(rows, 0);
  const later = rows[1]?.number;
  if (later) return msg('Compare guesses {number} and {later}.', { number, later });
  return fact.kind === 'not at' && locations === 0
    ? msg('Guess {number} had it there, and earned no solid pin.', { number })
    : msg('Look at guess {number}.', { number });
}

const STRONGEST_FIRST: Fact['kind'][] = ['out', 'in', 'at', 'not at'];

/**
 * One thing that the latest clue has settled, and where to look. It prefers what a person can check
 * from one row or two. Null if the clue settled nothing about any one digit.
 */
export function deduction({ space, codes, telling }: Knowledge): Message | null {
  const latest = telling.at(-1);
  if (!latest) return null;
  const lesson = plainLesson(latest);
  if (lesson) return lesson;

  const usageAfter = (rows: readonly NumberedRow[]): DigitUsage =>
    usageOf(
      space,
      rows.reduce((left, row) => fitting(space, left, row), space.all),
    );
  const earlier = telling.slice(0, -1);
  const before = usageAfter(earlier);
  const rank = ({ kind }: Fact): number => STRONGEST_FIRST.indexOf(kind);
  const facts = factsOf(usageOf(space, codes), latest.guess)
    .filter((fact) => !fact.holds(before))
    .sort((a, b) => rank(a) - rank(b));

  const pairs = earlier.slice(-RECENT).map((row) => [row, latest]);
  const proofs = [[latest], ...pairs].map((rows) => ({ rows, usage: usageAfter(rows) }));
  for (const fact of facts) {
    const proof = proofs.find(({ usage }) => fact.holds(usage));
    if (proof) return sentences(fact.text, cite(fact, proof.rows));
  }
  const [fact] = facts;
  if (!fact) return null;
  const { number } = latest;
  return sentences(
    fact.text,
    msg('Put guess {number} together with the earlier clues.', { number }),
  );
}
