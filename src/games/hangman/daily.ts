import type { Random } from '../../engine/chance.ts';
import type { Pack } from '../../engine/pack.ts';
import type { Env } from '../../engine/rules.ts';
import { fairDeal, trials } from './deal.ts';
import { configOf, winningScore } from './rules.ts';
import { missesIn, type Config } from './state.ts';

const SHORTEST = 4;
const LONGEST = 10;

/** A length comes up as often as the list has words of it, so that answers repeat least. */
export function dailyConfig(random: Random, pack: Pack): Config {
  const suitable = pack.words.answers.filter(
    ({ length }) => length >= SHORTEST && length <= LONGEST,
  );
  return configOf('evil', random.pick(suitable).length, pack);
}

/** The best score of the sensible players who tried this very deal. */
export function parFor(config: Config, env: Env): number {
  const misses = [...trials(fairDeal(config, env), env)].map(({ turns }) => missesIn(turns));
  return winningScore(Math.min(...misses), env.pack.alphabet);
}
