// The figures that come from playing seeded games on a pack.
import { tenths } from '../../src/engine/arithmetic.ts';
import { chanceFrom } from '../../src/engine/chance.ts';
import type { Pack } from '../../src/engine/pack.ts';
import { at } from '../../src/engine/result.ts';
import type { Env } from '../../src/engine/rules.ts';
import { parFor } from '../../src/games/adagrams/rules.ts';
import { draw, playOut } from '../../src/games/hangman/deal.ts';
import { lengthsOf } from '../../src/games/hangman/lexicon.ts';
import { livesThatCannotLose } from '../../src/games/hangman/lives.ts';
import { oneWordInFor } from '../../src/games/hangman/part.ts';
import { sensiblePlayer } from '../../src/games/hangman/sensible-player.ts';
import { missesIn, type Adversary, type State } from '../../src/games/hangman/state.ts';

const HANDS = 5000;
const DRAWS = 400;
const WINS_WANTED = 0.95;

export function measureAverageBestWord(pack: Pack): number {
  const config = { dictionary: true, rounds: HANDS, people: 1 };
  return tenths(parFor(config, { chance: chanceFrom('average'), pack }) / HANDS);
}

/** A draw as it comes, before any sensible player has tried it, with lives that cannot run out. */
export function untried(adversary: Adversary, length: number, env: Env): State {
  const lives = livesThatCannotLose(env.pack.alphabet);
  const config = { adversary, length, lives, curtain: false };
  return draw(config, env, oneWordInFor(config, env.pack));
}

/** The misses of a sensible player who is none of those that tried the deal. */
export function sensibleMisses(first: State, env: Env, player = 0): number {
  const guess = sensiblePlayer(env.pack, env.chance(`stranger ${player}`));
  return missesIn(playOut(first, guess, env).turns);
}

function livesFor(adversary: Adversary, length: number, pack: Pack): number {
  const sorted = Array.from({ length: DRAWS }, (_, number) => {
    const env = { chance: chanceFrom(`lives ${length} ${number}`), pack };
    return sensibleMisses(untried(adversary, length, env), env);
  }).sort((a, b) => a - b);
  return at(sorted, Math.ceil(WINS_WANTED * DRAWS) - 1) + 1;
}

/**
 * By length, from 1: the fewest lives with which a sensible player wins 19 draws in 20. A length that
 * no word has takes the figure of the next.
 */
export function measureLives(adversary: Adversary, pack: Pack): number[] {
  const lengths = lengthsOf(pack);
  return lengths.flatMap((length, index) =>
    Array<number>(length - (lengths[index - 1] ?? 0)).fill(livesFor(adversary, length, pack)),
  );
}
