import { turnsOf } from '../../src/engine/turns.ts';
import { Match } from '../../src/games/match.ts';
import { isMessage } from '../../src/web/language.ts';
import { randomFor } from './random.ts';
import { suiting } from './specimens.ts';
import { say } from './wording.ts';

/**
 * `tests/games/<kind>/claims.ts` exports:
 *
 * - `claims`: pairs of a pattern for a message's English and a check, `(args, position) => boolean`,
 *   which works from the hidden state and never from the coach's own code.
 * - `notClaims`: patterns for the messages that sound certain, and say nothing about the game.
 * - `setups(pack)`: the choices to audit, if not the specimen's.
 *
 * A position has the hidden `state` and the `view` before the move, the `pack`, the `rules`, and either
 * the `hint`, or the `verdict` with the `move` played and the `stateAfter`. A review's summary is
 * checked once, with the final `state` and `view`, the `review` and its `turns`.
 */
export const claimsOf = (kind) => import(`../games/${kind}/claims.ts`);

/** A link to a meaning is no part of a claim. */
export const wordingOf = ({ english }) => english.replace(/<\/?define>/g, '');

/** A longer game is resigned, so that random play cannot drag on. */
const MOST_MOVES = 120;

function* messagesWithin(value) {
  if (isMessage(value)) yield value;
  if (typeof value === 'object' && value !== null)
    for (const inner of Object.values(value)) yield* messagesWithin(inner);
}

/** A check thinks in the letters that are played, as the hidden state does. */
function withoutAccents(said, { words, alphabet }) {
  if (!words.spellingsOf) return said;
  return JSON.parse(JSON.stringify(said), (key, value) =>
    typeof value === 'string' && key !== 'english' ? alphabet.withoutAccents(value) : value,
  );
}

/** Plays one game, following some of the hints. Gives all that the coach says, with each position. */
function* coachedGame({ game, move, pack: usual }, choice, seed) {
  const random = randomFor(seed);
  const match = new Match(game, { pack: usual, ...choice, seed });
  const { referee, rules } = match;
  const { pack } = referee;
  const trust = random.int(5);
  for (let moves = 0; !match.outcome; moves++) {
    const view = match.view(match.seat);
    const hint = withoutAccents(game.coach.hint(view, pack), pack);
    yield [hint, { state: match.state, view, pack, rules, hint }];
    if (moves >= MOST_MOVES) match.resign(match.seat);
    else match.play(random.int(4) < trust ? hint.move : move(view, random));
  }

  const states = referee.replay(match.first, match.log);
  const turns = turnsOf(referee, match.first, match.log, 0);
  const review = withoutAccents(game.coach.review(turns, match.view(), pack), pack);
  for (const [turn, { index, before: view, move }] of turns.entries()) {
    const [verdict, state, stateAfter] = [review.verdicts[turn], states[index], states[index + 1]];
    if (verdict) yield [verdict, { state, view, pack, rules, verdict, move, stateAfter }];
  }
  yield [review.summary, { state: match.state, view: match.view(), pack, rules, review, turns }];
}

/** Checks the coach's claims in seeded games, until it has seen this many positions. */
export async function audit(specimen, fewestPositions, extraClaims = []) {
  const { game, kind, pack, choices } = specimen;
  const { claims, setups: setupsOn } = await claimsOf(kind);
  const setups = setupsOn ? suiting(pack, game, setupsOn(pack)) : choices;
  const report = { games: 0, positions: 0, claims: 0, untrue: [] };
  while (report.positions < fewestPositions) {
    const choice = setups[report.games % setups.length];
    const seed = `audit ${report.games++}`;
    for (const [said, position] of coachedGame(specimen, choice, seed)) {
      report.positions++;
      for (const message of messagesWithin(said)) {
        for (const [pattern, isTrue] of [...claims, ...extraClaims]) {
          if (!pattern.test(wordingOf(message))) continue;
          report.claims++;
          if (!isTrue(message.args ?? {}, position))
            report.untrue.push(`${seed}, ${JSON.stringify(choice)}: ${say(message)}`);
        }
      }
    }
  }
  return report;
}
