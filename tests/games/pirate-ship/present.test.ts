import { load } from 'cheerio';
import { Match } from '../../../src/games/match.ts';
import { CONTROLS, englishTemplates, latinWordsIn, pseudoTemplates } from '../../support/draw.ts';
import { scene } from '../../support/scene.ts';
import { worded } from '../../support/wording.ts';
import { battle, cell, fire, game, STACKED, STACKED_CELLS } from './support.ts';

const draft = { characters: [], query: {} };
const boardOf = (match, seat = 0, timedOut = []) =>
  worded(game.present(match.view(seat), scene(['Ann', 'Bo'], { draft, timedOut })));
const table = () => new Match(game, { preset: 'fleet', people: 2 });

test('the pirate greets each player by name', () => {
  expect(boardOf(table(), 0).voice).toMatch(/^Ahoy, Ann!/);
  expect(boardOf(table(), 1).voice).toMatch(/^Ahoy, Bo!/);
});

test('the status tells the toss, then each shot in the order fired, then the ending', () => {
  const match = battle();
  const statuses = () => [0, 1].map((seat) => boardOf(match, seat).status);
  expect(statuses()).toEqual([
    'You won the coin toss. Your shot.',
    'Ann won the coin toss. Waiting for Ann to fire.',
  ]);
  match.play('A5');
  expect(statuses()).toEqual([
    'You fired at A5 and hit a ship! Waiting for Bo to fire.',
    'Ann won the coin toss, fired at A5 and hit your Sloop! Your shot.',
  ]);
  match.play('J5', 'B5');
  expect(statuses()).toEqual([
    'You fired at B5 and sank the Sloop! Waiting for Bo to fire.',
    'You fired at J5 and missed. Ann fired at B5 and sank your Sloop! Your shot.',
  ]);
  fire(match.play('I5'), ...STACKED_CELLS.slice(0, 15));
  expect(statuses()[0]).toMatch(/sank the Schooner! You sank the whole fleet in 17 shots\.$/);
  expect(statuses()[1]).toMatch(/sank your Schooner! Your whole fleet is sunk\.$/);
});

test('running out of time is told apart from resigning, on both sides', () => {
  const match = battle().resign(0);
  const statuses = (timedOut) => [0, 1].map((seat) => boardOf(match, seat, timedOut).status);
  expect(statuses([])).toEqual(['You resigned, so Bo wins.', 'Ann resigned, so you win.']);
  expect(statuses([0])).toEqual([
    'You ran out of time, so Bo wins.',
    'Ann ran out of time, so you win.',
  ]);
  expect(boardOf(match, 0).voice).toContain('Strikin’ yer colours');
  expect(boardOf(match, 0, [0]).voice).toContain('The tide waits');
});

test.each([
  ['starts a new ship there', [], 'C4', 'Galleon C4 across'],
  ['slides it back from the edge', [], 'J4', 'Galleon F4 across'],
  ['turns it where only that fits', ['C1 down'], 'A2', 'Frigate A2 down'],
  ['picks up a ship', ['C1 down'], 'C3', 'Galleon'],
  ['turns the ship in hand about that square', ['C1 down', 'Galleon'], 'C3', 'Galleon A3 across'],
  ['moves it no further than it must', ['C1 down', 'Galleon'], 'C6', 'Galleon C2 down'],
])('a press on the sea %s', (_, moves, square, move) => {
  expect(boardOf(table().play(...moves)).grid.squares[cell(square)].move).toBe(move);
});

test('the Turn button names no ship but the one in hand', () => {
  const turn = (...moves) => boardOf(table().play(...moves)).dock.turn;
  expect(turn('A1')).toEqual({ label: 'Turn previous', move: 'Galleon A1 down' });
  expect(turn('A1', 'Galleon')).toEqual({ label: 'Turn Galleon', move: 'Galleon A1 down' });
});

test('a win by forfeit, with no ship hit, is not celebrated', () => {
  expect(boardOf(battle().resign(1)).verdict.celebrated).toBe(false);
  expect(boardOf(battle().play('A1').resign(1)).verdict).toBeUndefined();
});

test('the enemy’s sea shows a ship once it is known to be sunk there, and all at the end', () => {
  const match = fire(battle(), 'A1', 'A5', 'B5');
  expect(boardOf(match).enemy.picture.description).toBe('Sloop at A5 to B5. 3 hits: A1, A5, B5.');
  expect(boardOf(match.resign()).enemy.picture.hulls).toHaveLength(5);
});

test('a shared result gives the order of hits and misses, and not their places', () => {
  const shared = (enemy, ...squares) =>
    game.share(
      fire(battle({ enemy }), ...squares)
        .resign()
        .view(),
    );
  expect(shared(STACKED, 'J1', 'A5', 'B5')).toEqual(['🌊🔥💥💀']);
  expect(shared(STACKED.with(4, 'G7 down'), 'C8', 'G8', 'G7')).toEqual(['🌊🔥💥💀']);
});

test.each([
  ['waiting for the other fleet', () => table().play('random')],
  ['resigned before any ship is placed', () => table().resign()],
  ['waiting for a shot', () => battle().play('A1')],
])('a board that is %s has no controls, and keeps names as text', (_, make) => {
  const name = '"><img src=x>';
  const board = game.present(make().view(), scene([name, name]));
  const page = load(englishTemplates.draw('games/pirate-ship/board', { board, controls: null }));
  expect(page('button, input, img')).toHaveLength(0);
  expect(page.text()).toContain(name);
});

test('the pirate and the ships are named by messages, and only the notation stays in English', () => {
  const match = new Match(game, { preset: 'fleet' });
  const english = () => {
    const board = game.present(match.view(), scene(['ANN', match.players[1].name], { draft }));
    return latinWordsIn(
      pseudoTemplates.draw('games/pirate-ship/board', { board, controls: CONTROLS }),
    );
  };
  expect(english()).toEqual(['Galleon', 'down']);
  match.play('random', 'A1');
  expect(english()).toEqual([]);
});
