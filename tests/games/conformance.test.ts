import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { english, englishEditions } from '../../src/content/english/index.ts';
import { Match } from '../../src/games/match.ts';
import { RESIGN } from '../../src/engine/referee.ts';
import { setUp } from '../../src/engine/setup.ts';
import { inScript, SCRIPTS } from '../support/digits.ts';
import { randomFor } from '../support/random.ts';
import { scene } from '../support/scene.ts';
import { specimensOnEveryPack } from '../support/specimens.ts';
import { say } from '../support/wording.ts';

const MOST_MOVES = 1000;
/** Whoever plays one of these to its end keeps their points, though they lose. */
const LOSERS_KEEP_POINTS = ['adagrams'];
const throughJson = (value) => JSON.parse(JSON.stringify(value));

function deepFreeze(value) {
  if (Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

describe.each(specimensOnEveryPack)('$title', (specimen) => {
  const { game, kind, pack, choices, move, disguise, hasSecret } = specimen;
  const gamesASetup = pack === english ? 20 : 3;

  /** Plays to the end, calling `inspect` before each person's move. */
  function playOut(match, random, inspect = () => {}) {
    for (let moves = 0; !match.outcome; moves++) {
      if (moves === MOST_MOVES) throw new Error('The game did not end');
      inspect(match, random);
      match.play(move(match.view(match.seat), random));
    }
    return match;
  }

  /** A seeded game, and its position before each person's move. */
  function record(choice, seed) {
    const positions = [];
    const match = new Match(game, { ...choice, seed, pack });
    playOut(match, randomFor(seed), ({ referee, rules, players, state, seat }) => {
      const view = (viewer) => referee.view(state, viewer);
      positions.push({ referee, rules, players, state: deepFreeze(state), seat, view });
    });
    deepFreeze(match.state);
    return { name: `${JSON.stringify(choice)} with seed ${seed}`, match, positions };
  }

  // Played once, for all of the tests. Their states are frozen, so no test can spoil another's.
  let played;
  const games = () =>
    (played ??= choices.flatMap((choice) =>
      Array.from({ length: gamesASetup }, (_, seed) => record(choice, String(seed))),
    ));
  afterAll(() => (played = undefined));

  /** Checks the games of every setup, or a sample of each setup's, at each position and at the end. */
  function everyGame({ during = () => {}, after = () => {}, sample = gamesASetup }) {
    const chosen = games().filter((_, index) => index % gamesASetup < sample);
    for (const { name, match, positions } of chosen) {
      const random = randomFor(name);
      try {
        for (const position of positions) during(position, random);
        after(match, random);
      } catch (error) {
        error.message = `In ${name}: ${error.message}`;
        throw error;
      }
    }
  }

  test('every preset has a label, and is not custom as it stands', () => {
    const presets = new Set(
      [
        ...Object.keys(game.rules.presets),
        game.entries?.preset ?? [],
        game.race.preset,
        game.show?.preset ?? [],
      ].flat(),
    );
    expect(Object.keys(game.presetLabels)).toEqual([...presets]);
    for (const preset of Object.keys(game.rules.presets)) {
      expect(setUp(game, { preset, options: {} }, pack)).toMatchObject({
        value: { custom: false },
      });
    }
  });

  test('any text in an option gives a valid config or a refusal that names a field', () => {
    const fields = ['preset', ...(game.options?.fields ?? []).map(({ name }) => name)];
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.integer({ min: -1, max: 40 }).map(String),
    );
    const property = fc.property(fc.constantFrom(...fields), text, (field, value) => {
      const preset = field === 'preset' ? value : '';
      const setup = setUp(game, { preset, options: { [field]: value } }, pack);
      if (setup.ok)
        expect(new Match(game, { config: setup.value.config, pack }).outcome).toBeNull();
      else expect(fields).toContain(setup.field);
    });
    fc.assert(property, { seed: 1, numRuns: 3 * gamesASetup });
  });

  test('the digits of any script set an option as 0 to 9 do', () => {
    for (const { name } of game.options?.fields ?? []) {
      const setUpWith = (text) => setUp(game, { preset: '', options: { [name]: text } }, pack);
      for (const text of ['0', '2', '10']) {
        for (const script of SCRIPTS)
          expect(setUpWith(inScript(text, script))).toEqual(setUpWith(text));
      }
    }
  });

  test('a game ends with an outcome for each seat, and a loss scores 0 unless it keeps its points', () => {
    everyGame({
      after(match) {
        expect(match.outcome).toHaveLength(match.players.length);
        expect(match.rules.toAct(match.state)).toEqual([]);
        const highest = Math.max(...match.outcome.map(({ score }) => score));
        for (const { result, score } of match.outcome) {
          expect(Number.isInteger(score) && score >= 0).toBe(true);
          if (result !== 'lost') continue;
          if (LOSERS_KEEP_POINTS.includes(kind)) expect(score).toBeLessThan(highest);
          else expect(score).toBe(0);
        }
      },
    });
  });

  test('a game is played out to `finished` just when it has no winner', () => {
    everyGame({
      after({ config, outcome }) {
        const hasWinner = game.hasWinner?.(config) ?? true;
        for (const { result } of outcome) expect(result !== 'finished').toBe(hasWinner);
      },
    });
  });

  test('the rules never change their inputs', () => {
    // Writing to a frozen value throws.
    expect(games).not.toThrow();
  });

  test('every state survives JSON and its schema', () => {
    const check = ({ rules, state }) =>
      expect(rules.schemas.state.parse(throughJson(state))).toEqual(state);
    everyGame({ during: check, after: check });
  });

  test('the log replays to the snapshot, and parse reads what format writes', () => {
    everyGame({
      after({ referee, rules, first, log, state }) {
        expect(referee.replay(throughJson(first), log).at(-1)).toEqual(state);
        for (const entry of log)
          expect(rules.format(referee.parse(entry.move).value)).toBe(entry.move);
      },
    });
  });

  test('letter case, composition, outer spaces and full-width characters never matter', () => {
    const fullWidth = (text) =>
      text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));
    const seen = new Set();
    everyGame({
      after({ referee, log }) {
        for (const { move: text } of log) {
          if (seen.has(text)) continue;
          seen.add(text);
          for (const typed of [
            text.toUpperCase(),
            text.normalize('NFD'),
            ` ${text.toLowerCase()}\t`,
            fullWidth(text),
          ]) {
            expect(referee.parse(typed)).toEqual(referee.parse(text));
          }
        }
      },
    });
  });

  test('the digits of any script make the same move as 0 to 9', () => {
    everyGame({
      during({ referee, state, seat, view }, random) {
        // The second gives digits to games whose legal moves seldom have any.
        for (const text of [move(view(seat), random), `A${random.int(100)}`]) {
          if (!/\d/.test(text)) continue;
          const typed = inScript(text, random.pick(SCRIPTS));
          expect(referee.play(state, seat, typed)).toEqual(referee.play(state, seat, text));
        }
      },
      sample: 2,
    });
  });

  test('any text is played, or refused with a reason', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...'abejq0139 ,-’'), maxLength: 6 }),
      fc.constantFrom(RESIGN, '__proto__', 'constructor', 'a'.repeat(200)),
    );
    const samples = fc.sample(text, { seed: 1, numRuns: 2000 });
    everyGame({
      during({ referee, state, seat }, random) {
        const result = referee.play(state, seat, random.pick(samples));
        if (result.ok) expect(result.value.logged[0].move).not.toBe(RESIGN);
        else expect(say(result.reason)).toMatch(/\w.*[.!?]$/);
      },
    });
  });

  test('moves out of turn, and after the end, are refused', () => {
    everyGame({
      during({ referee, rules, players, state, seat, view }, random) {
        const waiting = [...players.keys()].filter((each) => !rules.toAct(state).includes(each));
        if (waiting.length === 0) return;
        const text = move(view(seat), random);
        for (const other of waiting) expect(referee.play(state, other, text).ok).toBe(false);
      },
      after: (match) => expect(match.attempt(match.log.at(-1).move, 0).ok).toBe(false),
    });
  });

  test('states that differ only in a secret give equal views', () => {
    let disguised = 0;
    everyGame({
      during({ referee, state, players }, random) {
        players.forEach((_, seat) => {
          const other = disguise(state, seat, random);
          if (JSON.stringify(other) !== JSON.stringify(state)) disguised++;
          expect(referee.view(other, seat)).toEqual(referee.view(state, seat));
        });
      },
    });
    expect(disguised > 0).toBe(hasSecret);
  });

  test('a seat that resigns at any point loses and scores 0, and the rest can finish', () => {
    const resignAndFinish = (choice, seed, moves) => {
      const random = randomFor(seed);
      const match = new Match(game, { ...choice, seed, pack });
      for (let made = 0; made < moves && !match.outcome; made++) {
        match.play(move(match.view(match.seat), random));
      }
      if (match.outcome) return;
      const people = match.players.filter(({ role }) => role === 'person').length;
      const quitter = random.int(people);
      match.resign(quitter);
      if (people === 1) expect(match.outcome).not.toBeNull();
      playOut(match, random, () => expect(match.rules.toAct(match.state)).not.toContain(quitter));
      expect(match.outcome[quitter]).toMatchObject({ result: 'lost', score: 0 });
      expect(match.referee.replay(match.first, match.log).at(-1)).toEqual(match.state);
    };
    const setups = [fc.constantFrom(...choices), fc.nat().map(String), fc.nat(14)];
    fc.assert(fc.property(...setups, resignAndFinish), { seed: 1, numRuns: 2 * gamesASetup });
  });

  test('every view can be presented, and a finished one shared', () => {
    const check = (match) => {
      const names = match.players.map((_, seat) => `Player ${seat}`);
      for (const seat of names.keys()) {
        const status = say(game.present(match.view(seat), scene(names, { pack })).status);
        expect(status).toMatch(/\w/);
        expect(status).not.toMatch(/undefined|NaN|\[object/);
      }
    };
    everyGame({
      during: check,
      after(match) {
        check(match);
        expect(game.share(match.view(), pack).map(say).join('')).toMatch(/\S/);
      },
    });
  });

  // `RECORD=1 npm test` writes the recording for a new rules version. One that exists never changes.
  test.each(pack === english ? [game.rules, ...(game.pastRules ?? [])] : [])(
    'rules version $version replays its recorded playthroughs',
    ({ version }) => {
      const file = new URL(`${kind}/playthrough-${version}.json`, import.meta.url);
      if (process.env.RECORD && !existsSync(file)) {
        const versions = { rulesVersion: version, contentVersion: english.edition };
        const lines = choices.map((choice, index) => {
          const seed = `recording ${index}`;
          const match = playOut(
            new Match(game, { ...choice, seed, rulesVersion: version }),
            randomFor(seed),
          );
          const { config, first, log, state, outcome } = match;
          return JSON.stringify({ seed, versions, config, first, log, state, outcome });
        });
        writeFileSync(file, `[\n${lines.join(',\n')}\n]\n`);
      }

      for (const recording of JSON.parse(readFileSync(file, 'utf8'))) {
        const { rulesVersion, contentVersion } = recording.versions;
        const edition = englishEditions[contentVersion - 1];
        const { referee, first } = new Match(game, { ...recording, rulesVersion, pack: edition });
        expect(first).toEqual(recording.first);
        const states = referee.replay(recording.first, recording.log);
        recording.log.forEach((entry, index) => {
          const { value } = referee.play(states[index], entry.seat, entry.move);
          expect(value.logged).toEqual([entry]);
        });
        expect(states.at(-1)).toEqual(recording.state);
        expect(referee.outcome(recording.state)).toEqual(recording.outcome);
      }
    },
  );
});
