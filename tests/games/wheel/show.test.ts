import { english } from '../../../src/content/english/index.ts';
import { Referee } from '../../../src/engine/referee.ts';
import { unwrap } from '../../../src/engine/result.ts';
import { turnsOf } from '../../../src/engine/turns.ts';
import { latinWordsIn, pseudoTemplates } from '../../support/draw.ts';
import { CASH_500, wheel } from './staged.ts';

const referee = new Referee(wheel, { seed: 'show', rulesVersion: 2, pack: english });
const ENTRY = { text: 'Go to the zoo', clue: 'An outing' };

/** Three people, the first of whom has just spun $500. */
function staged(money = [0, 0, 0], entry = ENTRY) {
  const state = referee.deal(wheel.show.configFor(3, entry, english));
  const contestants = state.contestants.map((each, seat) => ({ ...each, money: money[seat] }));
  return { ...state, contestants, wedge: CASH_500 };
}

const play = (state, move) =>
  unwrap(referee.play({ ...state, wedge: CASH_500 }, state.turn, move)).state;

test.each([
  ['a spin is due', null],
  ['a wedge is in play', CASH_500],
])('a turn that runs out while %s passes, and costs nothing else', (_, wedge) => {
  const before = { ...staged([700, 0, 0]), wedge };
  const { state } = referee.passTurn(before, 0);
  expect(wheel.rules.schemas.state.parse(state)).toMatchObject({
    turn: 1,
    wedge: null,
    contestants: before.contestants,
  });
});

test('the turn passes over someone who has left', () => {
  const { state } = referee.resign(staged(), 1);
  expect(referee.passTurn(state, 0).state.turn).toBe(2);
});

test('the solver scores their money and 1,000, the others half their money, and a leaver nothing', () => {
  const { state } = referee.resign(staged([600, 850, 900]), 2);
  expect(referee.outcome(play(state, 'go to the zoo'))).toEqual([
    { result: 'won', score: 1600 },
    { result: 'lost', score: 425 },
    { result: 'lost', score: 0 },
  ]);
});

test('a list’s entry has no limit on misses', () => {
  const state = [...'BCDFJKLMNP'].reduce(play, staged());
  expect(referee.rules.toAct(state)).toEqual([1]);
});

test('a turn that ran out replays, and is no turn for the coach to judge', () => {
  const first = referee.deal(wheel.show.configFor(2, null, english));
  const timed = referee.passTurn(first, 0);
  const spun = unwrap(referee.play(timed.state, 1, 'spin'));
  const log = [...timed.logged, ...spun.logged];
  expect(log.map(({ move }) => move)).toEqual(['(time)', 'spin']);
  expect(referee.replay(first, log).at(-1)).toEqual(spun.state);
  expect(turnsOf(referee, first, log, 0)).toEqual([]);
});

test('the stage says nothing but messages', () => {
  const sides = ['ANN', 'BOB', 'CY'].map((name) => ({ name, holder: 'DI', total: 0 }));
  const first = staged([0, 0, 0], { ...ENTRY, clue: '' });
  const moved = ['T', '"no"', ENTRY.text].map((move) => play(first, move));
  for (const state of [first, referee.passTurn(first, 0).state, ...moved]) {
    const stage = wheel.show.stage(referee.view(state, 0), sides, english);
    expect(latinWordsIn(pseudoTemplates.draw('games/wheel/stage', { stage }))).toEqual([]);
  }
});

test('every seat sees the same game, and none sees the phrase', () => {
  const state = play(staged(), 'T');
  const views = [0, 1, 2].map((seat) => ({ ...referee.view(state, seat), seat: null }));
  expect(views).toEqual([views[0], views[0], views[0]]);
  expect(JSON.stringify(views)).not.toMatch(/zoo/i);
});
