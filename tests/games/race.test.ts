// What every game must do to be raced in a room.
import { load } from 'cheerio/slim';
import { english } from '../../src/content/english/index.ts';
import { turnsOf } from '../../src/engine/turns.ts';
import { answerOf, recapOf } from '../../src/features/play/index.ts';
import { Match } from '../../src/games/match.ts';
import { gameOf } from '../../src/games/registry.ts';
import { CONTROLS, englishTemplates, latinWordsIn, pseudoTemplates } from '../support/draw.ts';
import { randomFor } from '../support/random.ts';
import { scene } from '../support/scene.ts';
import { specimens } from '../support/specimens.ts';
import { say, worded } from '../support/wording.ts';

const CLOCKS = [30, 90, 300];
const ENTRY = { text: 'Garden', clue: '<i>ROSES</i>' };
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const html = ({ template, model }, templates = englishTemplates) => templates.draw(template, model);

const raceOf = (game, seconds, seed = 'seed') =>
  new Match(game, { seed, config: game.race.configFor(seconds, randomFor(seed), english) });

describe.each(specimens)('$kind', ({ game, kind, move }) => {
  const { race, rules, coach, entries } = game;
  const progressIn = (match, state) => race.progress(match.referee.view(state, 0), english);
  const answerIn = (view) => html(answerOf(game, view, english));

  function playOut(match, choose) {
    while (!match.outcome) match.play(choose(match.view()));
    return match;
  }
  // On an entry, a coach may have no move.
  const wisely = (view) => coach.hint(view, english).move ?? ENTRY.text;

  let played;
  /** On each clock, one deal as the coach plays it and as it goes at random. Then an entry. */
  function games() {
    const random = randomFor(kind);
    const onEntry = () => new Match(game, { config: entries.configFor(ENTRY, english) });
    return (played ??= {
      pairs: CLOCKS.map((seconds) => [
        playOut(raceOf(game, seconds), wisely),
        playOut(raceOf(game, seconds), (view) => move(view, random)),
      ]),
      own: entries ? [playOut(onEntry(), wisely)] : [],
    });
  }
  const everyGame = () => [...games().pairs.flat(), ...games().own];
  const positionsIn = ({ referee, first, log }) => referee.replay(first, log).slice(0, -1);

  test('seats one person, on a config and a state that can be stored', () => {
    expect(game.presetLabels).toHaveProperty(race.preset);
    for (const { config, state, players, outcome } of everyGame()) {
      expect(rules.schemas.config.parse(throughJson(config))).toEqual(config);
      expect(rules.schemas.state.parse(throughJson(state))).toEqual(state);
      expect([players, outcome.length]).toEqual([[{ role: 'person' }], 1]);
    }
  });

  test('has the same answer for everyone, whatever they play', () => {
    for (const [one, other] of games().pairs) {
      expect(other.log).not.toEqual(one.log);
      expect(answerIn(other.view())).toBe(answerIn(one.view()));
    }
    const answers = ['a', 'b'].map((seed) => answerIn(raceOf(game, 90, seed).resign().view()));
    expect(answers[0]).not.toBe(answers[1]);
  });

  test('progress starts at 0, never falls, and is 1 for a win and less for a loss', () => {
    for (const match of everyGame()) {
      const steps = [...positionsIn(match), match.state].map((state) => progressIn(match, state));
      expect(steps[0]).toBe(0);
      expect(steps).toEqual(steps.toSorted((a, b) => a - b));
      expect(steps.at(-2)).toBeLessThan(1);
      const [{ result }] = match.outcome;
      if (result !== 'finished') expect(steps.at(-1) === 1).toBe(result === 'won');
    }
    for (const [best] of games().pairs) expect(progressIn(best, best.state)).toBe(1);
  });

  test('progress gains nothing from a resignation', () => {
    for (const match of everyGame()) {
      for (const state of positionsIn(match)) {
        const progress = progressIn(match, state);
        expect(progressIn(match, match.referee.resign(state, 0).state)).toBe(progress);
      }
    }
  });

  test('a game that ran out of time says so, and never that its player gave up', () => {
    for (const match of [...games().pairs.map(([best]) => best), ...games().own]) {
      const { referee, first, log } = match;
      const ended = referee.resign(positionsIn(match).at(-1), 0);
      const view = referee.view(ended.state, 0);
      const board = game.present(view, scene(['Ann'], { timedOut: [0] }));
      expect(say(board.status)).toContain('ran out of time');
      expect(say(game.present(view, scene(['Ann'])).status)).not.toContain('out of time');

      const turns = turnsOf(referee, first, [...log.slice(0, -1), ...ended.logged], 0);
      const { summary } = worded(coach.review(turns, view, english));
      const page = englishTemplates.draw(`games/${kind}/board`, { board, controls: null });
      expect(load(page).text() + summary.skill + summary.luck).not.toMatch(/resign|gave up with/i);
    }
  });

  test('its board takes a move', () => {
    const draft = { characters: [], query: {} };
    const board = game.present(raceOf(game, 30).view(), scene(['Ann'], { draft }));
    const $ = load(englishTemplates.draw(`games/${kind}/board`, { board, controls: CONTROLS }));
    expect($('[name=move]').length).toBeGreaterThan(0);
  });

  test('answers and recaps are all messages, and have nothing that two on a page would share', () => {
    for (const match of everyGame()) {
      const unplayed = match.referee.resign(match.first, 0).state;
      for (const view of [match.view(), match.referee.view(unplayed, 0)]) {
        for (const part of [answerOf(game, view, english), recapOf(game, view, english)]) {
          expect(load(html(part))('[id], a, form, button, input, [data-moment]')).toHaveLength(0);
          expect(html(part)).not.toContain(ENTRY.clue);
          const words = latinWordsIn(html(part, pseudoTemplates));
          expect(words.filter((word) => word !== 'i')).toEqual([]);
        }
      }
    }
  });
});

describe('a code that a person sets', () => {
  const game = gameOf('mastermind');
  const { read } = game.race.secret;

  test.each([
    ['0 1-3, 5', '0135'],
    ['７７０', '770'],
    ['٠١٢٣٤', '01234'],
  ])('%s is %s, which no view holds before the end', (typed, code) => {
    const match = new Match(game, { config: read(typed).value }).play('6'.repeat(code.length));
    expect(JSON.stringify(match.view())).not.toContain(code);
    expect(match.play(code).outcome[0].result).toBe('won');
  });

  test.each([
    [' ', 'Enter a code of 3 to 5 digits.'],
    ['12', 'Enter a code of 3 to 5 digits.'],
    ['123456', 'Enter a code of 3 to 5 digits.'],
    ['1238', '8 isn’t in this game. Use the digits 0 to 7.'],
  ])('"%s" is refused', (typed, reason) => {
    expect(say(read(typed).reason)).toBe(reason);
  });

  test('a guess that the clues had ruled out earns half of what it tells', () => {
    const after = (...guesses) => {
      const match = new Match(game, { config: read('777').value }).play(...guesses);
      return game.race.progress(match.view(), english);
    };
    // With 0 to 2 gone, five digits of eight are left. With 3 and 4 gone too, three.
    expect(after('012')).toBeCloseTo((0.8 * Math.log(8 / 5)) / Math.log(8));
    expect(after('012', '344') - after('012')).toBeCloseTo((0.8 * Math.log(5 / 3)) / Math.log(8));
    expect(after('012', '340') - after('012')).toBeCloseTo((0.4 * Math.log(5 / 3)) / Math.log(8));
    expect(after('012', '012')).toBe(after('012'));
  });
});

test('a raid is lost when its shots run out, unless the last one sinks the fleet', () => {
  const game = gameOf('pirate-ship');
  const squares = Array.from({ length: 25 }, (_, cell) => cell);
  const fire = (match, cells) =>
    match.play(...cells.map((cell) => 'ABCDE'[cell % 5] + (Math.floor(cell / 5) + 1)));
  const ships = raceOf(game, 30).state.sides[1].fleet.flat();
  const water = squares.filter((cell) => !ships.includes(cell));

  const won = fire(raceOf(game, 30), [...water.slice(0, 13), ...ships]);
  expect(won.outcome).toEqual([{ result: 'won', score: 80, guesses: 18 }]);
  const lost = fire(raceOf(game, 30), [...water.slice(0, 14), ...ships.slice(1)]);
  expect(lost.outcome).toEqual([{ result: 'lost', score: 0 }]);
  expect(say(game.present(lost.view(), scene(['Ann'])).status)).toMatch(/No shots left\.$/);
});
