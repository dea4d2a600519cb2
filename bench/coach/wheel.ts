import { english } from '../../src/content/english/index.ts';
import { currentPack, LANGUAGE_CODES } from '../../src/content/languages/index.ts';
import { sum } from '../../src/engine/arithmetic.ts';
import { chanceFrom } from '../../src/engine/chance.ts';
import type { Turn } from '../../src/engine/coach.ts';
import type { Pack } from '../../src/engine/pack.ts';
import { turnsOf } from '../../src/engine/turns.ts';
import { Match } from '../../src/games/match.ts';
import { at } from '../../src/engine/result.ts';
import { coach } from '../../src/games/wheel/coach/index.ts';
import { read } from '../../src/games/wheel/coach/reading.ts';
import { computer } from '../../src/games/wheel/computer.ts';
import { wheel } from '../../src/games/wheel/index.ts';
import { BLANK, possibleLetters, timesIn } from '../../src/games/wheel/letters.ts';
import { formatMove } from '../../src/games/wheel/notation.ts';
import {
  LEVELS,
  SOLVERS,
  type Config,
  type View,
  type Wheel,
} from '../../src/games/wheel/state.ts';
import { cpuMsFor } from '../support/measure.ts';
import { hintedMove } from './hinted-move.ts';

const DUELS = 2000;
/** Two players who never solve can be left with vowels that neither can afford. That is no win. */
const LONGEST_DUEL = 200;
/** Where each band of chances ends. The first is shown as "under 1%", and the last as "99%". */
const BAND_ENDS = [0.005, 0.2, 0.4, 0.6, 0.8, 0.985, Infinity];
const SOLO: Config = { humans: 1, computers: 0, difficulty: '5' };
const TARGETS: Record<string, string> = {
  amateur: 'about 65%',
  skilled: 'about 80%',
  expert: 'must 75%, go for 90%',
};

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A game of a chosen phrase. */
function matchOn(place: number, config: Config, from = english): Match<Wheel> {
  const pack = { ...from, phrases: [at(from.phrases, place)] };
  return new Match<Wheel>(wheel, { seed: `phrase ${place}`, config, pack });
}

/** The share of the phrase's letters that the board shows. */
function showing({ pattern }: View): number {
  const shown = [...pattern].filter((tile) => english.alphabet.has(tile)).length;
  return shown / (shown + timesIn(pattern, BLANK));
}

/** Tune a level on other seeds than these, so that they stay a fair test. */
function duelsAgainstTen(level: string): object {
  let [wins, wrong] = [0, 0];
  const solvedAt: number[] = [];
  for (let duel = 0; duel < DUELS; duel++) {
    const seed = `duel ${duel}`;
    const match = new Match<Wheel>(wheel, { seed, config: { ...SOLO, humans: 2 } });
    const [seat, random] = [duel % 2, chanceFrom(seed)('players')];
    while (!match.outcome && match.log.length < LONGEST_DUEL) {
      const view = match.view(match.seat);
      const move = computer(view, match.seat === seat ? level : '10', random, english);
      match.play(formatMove(move));
      if (move.type !== 'solve') continue;
      if (match.outcome) solvedAt.push(showing(view));
      else wrong++;
    }
    if (match.state.winner === seat) wins++;
  }
  const [rate, solved] = [wins / DUELS, solvedAt.length];
  return {
    level,
    wins: percent(rate),
    'standard error': percent(Math.sqrt((rate * (1 - rate)) / DUELS)),
    target: TARGETS[level] ?? '',
    ...(solved > 0 && {
      'wins by solving': percent(solved / wins),
      'showing then': percent(sum(solvedAt) / solved),
      'answers wrong': percent(wrong / (wrong + solved)),
    }),
  };
}

/** Follows the hints through every phrase, and sets the coach's chances against what was there. */
function followHints(pack: Pack): void {
  const bands = BAND_ENDS.map(() => ({ letters: 0, said: 0, there: 0 }));
  let [solved, calls, misses, wrong] = [0, 0, 0, 0];
  for (const [place, { text }] of pack.phrases.entries()) {
    const match = matchOn(place, SOLO, pack);
    while (!match.outcome && match.log.length < LONGEST_DUEL) {
      const view = match.view();
      for (const { letter, chance } of view.wedge === null ? [] : read(view, pack).letters) {
        const band = at(
          bands,
          BAND_ENDS.findIndex((end) => chance < end),
        );
        band.letters++;
        band.said += chance;
        band.there += Number(text.includes(letter));
      }
      match.play(hintedMove(coach.hint(view, pack)));
    }
    solved += Number(match.state.winner === 0);
    calls += match.state.calls.length;
    misses += match.state.calls.filter(({ letter }) => !text.includes(letter)).length;
    wrong += match.state.tried.length;
  }
  const games = pack.phrases.length;
  const each = (total: number): string => (total / games).toFixed(2);
  console.log(`Hints alone solve ${solved} of ${games} phrases in "${pack.language}".`);
  console.log(
    `They take ${each(calls)} letters, ${each(misses)} misses and ${each(wrong)} wrong answers a phrase.`,
  );
  console.table(
    bands.map(({ letters, said, there }) => ({
      letters,
      'chance given': percent(said / letters),
      'were there': percent(there / letters),
    })),
  );
}

/** Each move's time is the least of three runs, which leaves out garbage collection and compiling. */
function movesAgainstFive(difficulty: Config['difficulty']): number[] {
  const times = english.phrases.flatMap((_, place) => {
    const runs = [0, 1, 2].map(() => {
      const match = matchOn(place, { humans: 1, computers: 5, difficulty });
      const run: number[] = [];
      while (!match.outcome && match.log.length < LONGEST_DUEL) {
        const move = match.view().wedge === null ? 'spin' : 'pass';
        run.push(cpuMsFor(() => match.play(move)));
      }
      return run;
    });
    return at(runs, 0).map((_, move) => Math.min(...runs.map((run) => at(run, move))));
  });
  return times.sort((a, b) => a - b);
}

/** The longest phrase, with a thousand wrong answers spread among the rarest letters. */
function perverseGame(): { first: View; turns: Turn<Wheel>[]; final: View } {
  const lengths = english.phrases.map(({ text }) => text.length);
  const match = matchOn(lengths.indexOf(Math.max(...lengths)), SOLO);
  const first = match.view();
  for (let choices = 0; choices < 1000 && !match.outcome; choices++) {
    while (match.view().wedge === null) match.play('spin');
    const letter =
      choices % 50 === 0 && possibleLetters(match.view().calls, 0, english.alphabet).at(-1);
    match.play(letter || `"wrong answer ${choices}"`);
  }
  if (!match.outcome) match.resign();
  const turns = turnsOf(match.referee, match.first, match.log, 0) as Turn<Wheel>[];
  return { first, turns, final: match.view() };
}

const loading = cpuMsFor(() => [english.words, english.grades]);
const { first, turns, final } = perverseGame();
// The coach keeps its index by word list, so a copy of the list starts it cold.
const cold = (): Pack => ({ ...english, words: { ...english.words } });
const hinting = cpuMsFor(() => coach.hint(first, cold()));
const reviewing = cpuMsFor(() => coach.review(turns, final, cold()));

console.log(`Wheel of Fortune: wins in ${DUELS} duels with difficulty 10`);
console.table(LEVELS.map(duelsAgainstTen));
LANGUAGE_CODES.map(currentPack).forEach(followHints);
const row = (ms: number, target = ''): object => ({ 'CPU ms': Number(ms.toFixed(1)), target });
console.table({
  'Loading the word list': row(loading),
  'First hint, cold index': row(hinting, 'under 300'),
  'Review of 1,000 choices, cold index': row(reviewing, 'under 2,000'),
});
for (const level of SOLVERS) {
  const moves = movesAgainstFive(level);
  console.table({
    [`Move with five of ${level}, median`]: row(at(moves, moves.length >> 1)),
    [`Move with five of ${level}, slowest`]: row(at(moves, moves.length - 1), 'under 20'),
  });
}
