import { at } from '../../../engine/result.ts';
import { list } from '../../../engine/text.ts';
import { DIGITS, type Code } from '../clue.ts';
import { fitting, type Knowledge, type NumberedRow } from './knowledge.ts';
import type { Codes, Space } from './space.ts';

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth'];
/** The latest row is compared with this many before it, which bounds the work. */
const RECENT = 9;

/** Masks with a bit for each digit. */
interface Profile {
  /** By place: the digits that stand there in some code. */
  places: number[];
  inSome: number;
  inAll: number;
}

interface Fact {
  kind: 'out' | 'in' | 'at' | 'not at';
  text: string;
  holds(profile: Profile): boolean;
}

function profileOf(space: Space, codes: Codes): Profile {
  const profile = { places: new Array<number>(space.digits).fill(0), inSome: 0, inAll: 0xff };
  for (const code of codes) {
    let mask = 0;
    for (let place = 0; place < space.digits; place++) {
      const bit = 1 << space.digit(code, place);
      profile.places[place]! |= bit;
      mask |= bit;
    }
    profile.inSome |= mask;
    profile.inAll &= mask;
  }
  return profile;
}

/** What is true of every code in the profile. A place is ruled out only where `guess` tried it. */
function factsOf({ places, inSome, inAll }: Profile, guess: Code): Fact[] {
  return DIGITS.flatMap((digit, value): Fact[] => {
    const bit = 1 << value;
    if (!(inSome & bit)) {
      return [{ kind: 'out', text: `The code has no ${digit}`, holds: (p) => !(p.inSome & bit) }];
    }
    const facts = places.flatMap((mask, place): Fact[] => {
      if (mask === bit) {
        const text = `The ${PLACES[place]} digit must be ${digit}`;
        return [{ kind: 'at', text, holds: (p) => p.places[place] === bit }];
      }
      if (mask & bit || guess[place] !== digit) return [];
      const text = `The ${digit} can’t be ${PLACES[place]}`;
      return [{ kind: 'not at', text, holds: (p) => !(p.places[place]! & bit) }];
    });
    if (!(inAll & bit)) return facts;
    const text = `The code has at least one ${digit}`;
    return [...facts, { kind: 'in', text, holds: (p) => (p.inAll & bit) !== 0 }];
  });
}

/** A row whose lesson is plain enough to give whole, or null. */
function plainLesson({ guess, numbers, number }: NumberedRow): string | null {
  if (numbers === guess.length) {
    return `Guess ${number} has all the right digits, so only their order is left to find.`;
  }
  if (numbers > 0) return null;
  const digits = [...new Set(guess)].sort();
  return `Guess ${number} earned no pins, which rules out ${list(digits)}.`;
}

function cite(fact: Fact, rows: readonly NumberedRow[]): string {
  const [first, second] = [at(rows, 0), rows[1]];
  if (second) return `${fact.text}: compare guesses ${first.number} and ${second.number}.`;
  return fact.kind === 'not at' && first.locations === 0
    ? `${fact.text}: guess ${first.number} had it there, and earned no solid pin.`
    : `${fact.text}: look at guess ${first.number}.`;
}

const STRONGEST_FIRST: Fact['kind'][] = ['out', 'in', 'at', 'not at'];

/**
 * One thing that the latest clue has settled, and where to look. It prefers what a person can check
 * from one row or two. Null if the clue settled nothing about any one digit.
 */
export function deduction({ space, codes, telling }: Knowledge): string | null {
  const latest = telling.at(-1);
  if (!latest) return null;
  const lesson = plainLesson(latest);
  if (lesson) return lesson;

  const profileAfter = (rows: readonly NumberedRow[]): Profile =>
    profileOf(
      space,
      rows.reduce((left, row) => fitting(space, left, row), space.all),
    );
  const earlier = telling.slice(0, -1);
  const before = profileAfter(earlier);
  const rank = ({ kind }: Fact): number => STRONGEST_FIRST.indexOf(kind);
  const facts = factsOf(profileOf(space, codes), latest.guess)
    .filter((fact) => !fact.holds(before))
    .sort((a, b) => rank(a) - rank(b));

  const pairs = earlier.slice(-RECENT).map((row) => [row, latest]);
  const proofs = [[latest], ...pairs].map((rows) => ({ rows, profile: profileAfter(rows) }));
  for (const fact of facts) {
    const proof = proofs.find(({ profile }) => fact.holds(profile));
    if (proof) return cite(fact, proof.rows);
  }
  const [fact] = facts;
  return fact ? `${fact.text}: put guess ${latest.number} together with the earlier clues.` : null;
}
