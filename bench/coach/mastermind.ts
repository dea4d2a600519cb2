import { english } from '../../src/content/english/index.ts';
import { chanceFrom, type Random } from '../../src/engine/chance.ts';
import type { Turn } from '../../src/engine/coach.ts';
import { turnsOf } from '../../src/engine/turns.ts';
import { Match } from '../../src/games/match.ts';
import { at } from '../../src/engine/result.ts';
import type { Code } from '../../src/games/mastermind/clue.ts';
import { Adviser, aimWith } from '../../src/games/mastermind/coach/adviser.ts';
import { coach } from '../../src/games/mastermind/coach/index.ts';
import { knowledgeFrom } from '../../src/games/mastermind/coach/knowledge.ts';
import { ALL_CLUES, encode, spaceOf, type Codes } from '../../src/games/mastermind/coach/space.ts';
import { mastermind } from '../../src/games/mastermind/index.ts';
import type { Mastermind, Row, View } from '../../src/games/mastermind/rules.ts';
import { timed } from '../support/measure.ts';
import { hintedMove } from './hinted-move.ts';

const TARGETS = [
  { digits: 3, must: '2359', goFor: '' },
  { digits: 4, must: '20520', goFor: '20471' },
  { digits: 5, must: '179600', goFor: 'under 178500' },
];

export interface Strength {
  /** Guesses, added up over every secret. */
  total: number;
  longest: number;
}

/** Plays the hints' moves against every secret, asking once in each position that they lead to. */
export function measureStrength(digits: number, { useBook = true } = {}): Strength {
  const space = spaceOf(digits);
  const strength = { total: 0, longest: 0 };
  function follow(secrets: Codes, rows: Row[]): void {
    const aim = aimWith(10 - rows.length);
    const { guess } = new Adviser(knowledgeFrom(digits, rows), aim, { useBook }).best;
    strength.total += secrets.length;
    strength.longest = Math.max(strength.longest, rows.length + 1);
    space.split(secrets, encode(guess)).forEach((group, clue) => {
      if (group.length === 0 || clue === space.win) return;
      follow(group, [...rows, { guess, ...at(ALL_CLUES, clue) }]);
    });
  }
  follow(space.all, []);
  return strength;
}

type Strategy = (view: View, random: Random) => Code;

const anyOf = (digits: number, codes: Codes, random: Random): Code =>
  spaceOf(digits).text(at(codes, random.int(codes.length)));

const PLAYERS: Record<string, Strategy> = {
  'follows the hints': (view) => hintedMove(coach.hint(view, english)),
  'any code that fits': ({ digits, rows }, random) =>
    anyOf(digits, knowledgeFrom(digits, rows).codes, random),
  'any code at all': ({ digits }, random) => anyOf(digits, spaceOf(digits).all, random),
  'repeats one guess': ({ digits }) => '0'.repeat(digits),
  // Each new position needs a new search, so the slowest review is of the slowest progress.
  'learns least': ({ digits, rows }, random) => {
    const { space, codes } = knowledgeFrom(digits, rows);
    const tried = Array.from({ length: 300 }, () => anyOf(digits, space.all, random));
    const left = tried.map(
      (guess) => Math.max(...space.sizes(codes, encode(guess))) % codes.length,
    );
    return at(tried, left.indexOf(Math.max(...left)));
  },
};

/** Mean skill, and the CPU time in ms of the slowest hint and review, over seeded games. */
function measurePlayer(player: Strategy, preset: string, games: number): Record<string, number> {
  const found = { skill: 0, hint: 0, review: 0 };
  for (let number = 0; number < games; number++) {
    const seed = `bench ${number}`;
    const match = new Match<Mastermind>(mastermind, { preset, seed });
    const random = chanceFrom(seed)('player');
    while (!match.outcome) {
      found.hint = Math.max(found.hint, timed(() => coach.hint(match.view(), english))[1]);
      match.play(player(match.view(), random));
    }
    const turns = turnsOf(match.referee, match.first, match.log, 0) as Turn<Mastermind>[];
    const [{ skill }, ms] = timed(() => coach.review(turns, match.view(), english));
    found.skill += (skill ?? 0) / games;
    found.review = Math.max(found.review, ms);
  }
  return {
    skill: Math.round(found.skill),
    'hint ms (300)': Math.round(found.hint),
    'review ms (2000)': Math.round(found.review),
  };
}

if (process.argv[1] === import.meta.filename) {
  console.log('Mastermind: players, with mean skill and the slowest hint and review');
  console.table(
    ['hard', 'zen'].flatMap((preset) =>
      Object.entries(PLAYERS).map(([name, player]) => ({
        preset,
        player: name,
        ...measurePlayer(player, preset, preset === 'zen' ? 5 : 20),
      })),
    ),
  );
  console.log('Mastermind: total guesses over every secret');
  console.table(
    TARGETS.map(({ digits, must, goFor }) => ({
      digits,
      ...measureStrength(digits),
      must,
      'go for': goFor,
      'with no book': measureStrength(digits, { useBook: false }).total,
    })),
  );
}
