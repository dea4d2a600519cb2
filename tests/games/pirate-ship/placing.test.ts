import { Match } from '../../../src/games/match.ts';
import { completeFleet } from '../../../src/games/pirate-ship/fleet.ts';
import { randomFor } from '../../support/random.ts';
import { say } from '../../support/wording.ts';
import { cells, everyFleet, FLEET, game, STACKED, waters } from './support.ts';

const fleetGame = (setup) => new Match(game, { preset: 'fleet', ...setup });

test('a ship lies rightwards or downwards from its square, and across unless told', () => {
  const { fleet } = fleetGame().play('B3 down', 'G10 across', 'c3').view();
  expect(fleet).toEqual([cells('B3 B4 B5 B6 B7'), cells('G10 H10 I10 J10'), cells('C3 D3 E3')]);
});

test.each([
  ['H1', /Frigate is 4 squares long, so H1 across would hang over the right edge/],
  ['A8 down', /A8 down would hang over the bottom edge/],
  ['A4 across', /Frigate would overlap your Galleon at C4/],
  ['K1', /K1 is off the map. Use the letters A to J and the numbers 1 to 10/],
  ['A0', /A0 is off the map/],
  ['A1 sideways', /Only “across” or “down” can follow a square/],
])('%s is refused with the reason, at no cost', (text, reason) => {
  const match = fleetGame().play('C3 down');
  expect(say(match.attempt(text).reason)).toMatch(reason);
  expect(match.view().fleet).toHaveLength(1);
});

test('undo takes back the last ship, and is refused with none placed', () => {
  const match = fleetGame().play('A1', 'A2', 'undo');
  expect(match.view().fleet).toEqual([cells('A1 B1 C1 D1 E1')]);
  expect(say(match.play('undo').attempt('undo').reason)).toMatch(/nothing to undo/);
});

test('a named ship moves and turns, over its own old place too, and nothing is final until ready', () => {
  const match = fleetGame().play(...STACKED.slice(0, 4), 'sloop J9 down', 'Galleon B1', 'Sloop I9');
  const { fleet, task } = match.view();
  expect([fleet[0], fleet[4], task]).toEqual([cells('B1 C1 D1 E1 F1'), cells('I9 I10'), 'place']);
  expect(match.play('ready').view()).toMatchObject({ fleet, task: 'fire' });
  expect(say(match.attempt('Sloop A9').reason)).toMatch(/battle is on/);
});

test('the last ship, placed without its name, starts the battle whatever is in hand', () => {
  const match = fleetGame().play(...STACKED.slice(0, 4), 'Galleon', 'A5');
  expect(match.view().task).toBe('fire');
});

test.each([
  [['A1'], 'ready', /Place your Frigate first/],
  [['A1'], 'Sloop C5', /Place your Frigate first/],
  [['A1'], 'Gig C5', /no Gig in this game/],
  [['A1', 'A2'], 'Galleon A1 down', /Galleon would overlap your Frigate at A2/],
  [['shuffle'], 'C5', /Every ship is placed/],
])('after %j, %s is refused with the reason', (moves, text, reason) => {
  const match = fleetGame().play(...moves);
  expect(say(match.attempt(text).reason)).toMatch(reason);
});

test('each shuffle gives another whole fleet, which is never the enemy’s', () => {
  const match = fleetGame();
  const fleets = Array.from({ length: 20 }, () => match.play('shuffle').view().fleet);
  expect(fleets.every((fleet) => fleet.length === 5)).toBe(true);
  expect(new Set([...fleets, match.resign().view().end.enemyFleet].map(String)).size).toBe(21);
});

test('random keeps the ships already placed, and always completes a legal fleet', () => {
  const random = randomFor('legal');
  for (let trial = 0; trial < 1000; trial++) {
    const placed = completeFleet(FLEET, [], random).slice(0, trial % 5);
    const fleet = completeFleet(FLEET, placed, random);
    expect(fleet.slice(0, placed.length)).toEqual(placed);
    expect(fleet.map((placement) => placement.length)).toEqual([5, 4, 3, 3, 2]);
    expect(new Set(fleet.flat().filter((cell) => cell >= 0 && cell < 100)).size).toBe(17);
    const straight = (placement) =>
      placement.every((cell, step) => cell === placement[0] + step * 10) ||
      placement.every((cell, step) => cell === placement[0] + step && cell % 10 >= step);
    expect(fleet.every(straight)).toBe(true);
  }
});

test('every legal fleet is equally likely', () => {
  // A ship in the middle of this sea leaves room for 4 placements and one at its edge for 7, so
  // drawing ship by ship would be far from even.
  const small = waters(3, 3, 2);
  const drawn = new Map(everyFleet(small).map((fleet) => [String(fleet), 0]));
  expect(drawn.size).toBe(4 * 7 + 2 * 4);

  const random = randomFor('uniform');
  for (let draw = 0; draw < 36 * 200; draw++) {
    const fleet = String(completeFleet(small, [], random));
    drawn.set(fleet, drawn.get(fleet) + 1);
  }
  const chiSquared = [...drawn.values()].reduce((sum, times) => sum + (times - 200) ** 2 / 200, 0);
  // The 99.9th percentile for 35 degrees of freedom.
  expect(chiSquared).toBeLessThan(66.6);
});

test('two people place at once, and the first to finish waits', () => {
  const match = fleetGame({ people: 2 });
  expect(match.rules.toAct(match.state)).toEqual([0, 1]);
  expect(match.attempt('random', 1).ok).toBe(true);
  expect(match.attempt('A1', 1).ok).toBe(false);
  expect(match.view(1)).toMatchObject({ task: 'wait', toss: null });
});

test('the computer’s placing leaves nothing in the log but the word', () => {
  expect(fleetGame().log).toEqual([{ seat: 1, move: 'random', feedback: null }]);
});

test('a deal fixes the computer’s fleet and the toss, whatever the player does', () => {
  const dealt = (match) => [match.view().toss, match.resign().view().end.enemyFleet];
  const byHand = dealt(fleetGame().play('F6 down', 'undo', ...STACKED));
  expect(dealt(fleetGame().play('random'))).toEqual(byHand);
  expect(dealt(fleetGame({ options: { level: 'captain' } }).play('random'))).toEqual(byHand);
  expect(dealt(fleetGame({ people: 2 }).play('random', 'random'))).toEqual(byHand);
  expect(dealt(fleetGame({ seed: 'another' }).play('random'))).not.toEqual(byHand);
});

test('a player’s random fleet is no copy of the computer’s', () => {
  const { fleet, end } = fleetGame().play('random').resign().view();
  expect(fleet).not.toEqual(end.enemyFleet);
});
