// A quick sample. `npm run bench:audit` checks thousands of positions in each game.
import { readFileSync } from 'node:fs';
import { audit, claimsOf, wordingOf } from '../support/audit.ts';
import { filesUnder, messagesIn } from '../../scripts/find-messages.ts';
import { specimens, specimensOnEveryPack } from '../support/specimens.ts';

const POSITIONS = 120;
const SOUNDS_CERTAIN =
  /\b(certain(ly)?|sure|must|cannot|can’t|couldn’t|could not|impossible|only|every|all|both|none|nothing|nowhere|no|never|always|exactly|at most|at least|lines? up|in a (row|line)|99%)(\b|$| )/i;

const isCoached = ({ game }) => game.coach;

describe.each(specimensOnEveryPack.filter(isCoached))('$title', (specimen) => {
  test('the coach’s claims are true of the hidden state', async () => {
    const { claims, untrue } = await audit(specimen, POSITIONS);
    expect(untrue).toEqual([]);
    expect(claims).toBeGreaterThan(POSITIONS / 10);
  });
});

describe.each(specimens.filter(isCoached))('$kind', (specimen) => {
  test('every message of the coach’s that sounds certain has a check, and every check a message', async () => {
    const { claims, notClaims } = await claimsOf(specimen.kind);
    const patterns = [...claims.map(([pattern]) => pattern), ...notClaims];
    const said = filesUnder(`src/games/${specimen.kind}/coach`, '.ts')
      .flatMap((file) => messagesIn(readFileSync(file, 'utf8')))
      .map(wordingOf);
    const isCovered = (english) => patterns.some((pattern) => pattern.test(english));
    expect(said.filter((english) => SOUNDS_CERTAIN.test(english) && !isCovered(english))).toEqual(
      [],
    );
    expect(patterns.filter((pattern) => !said.some((english) => pattern.test(english)))).toEqual(
      [],
    );
  });
});

test('the audit reports a claim that is untrue', async () => {
  const { untrue } = await audit(specimens[0], 1, [[/./, () => false]]);
  expect(untrue).not.toEqual([]);
});
