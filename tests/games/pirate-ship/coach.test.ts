import { turnsOf } from '../../../src/engine/turns.ts';
import { Match } from '../../../src/games/match.ts';
import { gradeOf } from '../../../src/games/pirate-ship/coach/grade.ts';
import { surveyOf } from '../../../src/games/pirate-ship/coach/survey.ts';
import { randomFor } from '../../support/random.ts';
import { worded } from '../../support/wording.ts';
import { move } from './specimen.ts';
import { battle, cell, fire, game, STACKED_CELLS } from './support.ts';

/** The Brig lies at F5 to H5, and the Sloop beside it at D5 and E5. */
const ENEMY = ['A1', 'A2', 'F5', 'A10', 'D5'];
const after = (...squares) => fire(battle({ enemy: ENEMY }), ...squares);
const hint = (match) => worded(game.coach.hint(match.view()));
const review = (match) =>
  game.coach.review(turnsOf(match.referee, match.first, match.log, 0), match.view());

/** `battle` fixes the toss in the state alone, so the turns are gathered as they are played. */
function reviewShots(match, ...squares) {
  const turns = squares.map((square) => {
    const before = match.view(0);
    return { before, move: game.rules.parse(square).value, after: fire(match, square).view(0) };
  });
  return worded(game.coach.review(turns, match.view(0)));
}
const lastVerdict = (...squares) => reviewShots(after(), ...squares).verdicts.at(-1);

describe('hints', () => {
  test('the coach hides a fleet along the edges, with no two ships touching', () => {
    const match = new Match(game, { preset: 'fleet' });
    for (const { name } of match.view().ships) {
      expect(hint(match).nudge).toContain(name);
      match.play(hint(match).move);
    }
    const squares = match
      .view()
      .fleet.flatMap((placement, ship) =>
        placement.map((at) => [ship, at % 10, Math.floor(at / 10)]),
      );
    expect(squares).toHaveLength(17);
    for (const [ship, x, y] of squares) {
      expect(Math.min(x, y, 9 - x, 9 - y)).toBe(0);
      const others = squares.filter(([other]) => other !== ship);
      expect(others.filter(([, u, v]) => Math.hypot(u - x, v - y) === 1)).toEqual([]);
    }
  });

  test('a placing hint works round the ships that the player has placed', () => {
    const match = new Match(game, { preset: 'fleet' }).play('A1 down', 'G1', 'H10');
    expect(hint(match).nudge).toContain('Galleon, Frigate and Brig');
    expect(match.play(hint(match).move).view().fleet).toHaveLength(4);
  });

  test('with every ship placed, the hints part those that touch, and then say ready', () => {
    const match = new Match(game, { preset: 'fleet' });
    match.play('C3', 'C4', 'C5', 'C6', 'Sloop C7');
    const moves = [];
    while (match.view().task === 'place' && moves.length < 12) {
      moves.push(hint(match).move);
      match.play(moves.at(-1));
    }
    expect(moves.length).toBeGreaterThan(5);
    expect(moves.at(-1)).toBe('ready');
  });

  test('after a hit, the nudge names the hit and the move is beside it', () => {
    const given = hint(after('G5'));
    expect(given.nudge).toContain('hit at G5');
    expect(['G4', 'F5', 'H5', 'G6']).toContain(given.move);
  });

  test('two hits in a row are followed along their line', () => {
    const given = hint(after('G5', 'F5'));
    expect(given.nudge).toContain('hits at F5 and G5 line up');
    expect(['E5', 'H5']).toContain(given.move);
  });

  test('the nudge points out a hit that a sinking leaves unexplained', () => {
    expect(hint(after('G5', 'D5', 'E5')).nudge).toMatch(/Sloop does not explain your hit at G5/);
  });

  test('a square is not called certain while some fleet leaves it empty', () => {
    const match = new Match(game, {
      seed: 'q261',
      preset: 'fleet',
      options: { level: 'deckhand' },
    });
    match.play('random', ...'E5 F6 D4 G7 C3 H8 H7 H6'.split(' '));
    expect(hint(match).why).toMatch(/^H9 is in line .* about [89]\d%\.$/);
    expect(match.play('H9').view().shots.at(-1).hit).toBe(false);
    const verdict = worded(review(match.resign())).verdicts.at(-1);
    expect(verdict.why).not.toMatch(/certain|100%/);
    expect(verdict.detail.squares).not.toContain(100);
  });

  test('a square is called certain when the ship that was hit has no other way to lie', () => {
    expect(hint(fire(battle(), 'F1', 'E2', 'E1')).why).toMatch(/^D1 is certain to hit/);
  });

  test('a nudge never names its move', () => {
    const match = after();
    const random = randomFor('nudges');
    while (!match.outcome) {
      const given = hint(match);
      expect(given.nudge.match(/[A-J]\d+/g) ?? []).not.toContain(given.move);
      fire(match, random.int(3) === 0 ? move(match.view(), random) : given.move);
    }
  });
});

describe('grades', () => {
  test('the four middle squares are equally the best opening, and a corner is a mistake', () => {
    for (const square of ['E5', 'F5', 'E6', 'F6']) {
      expect(lastVerdict(square)).toMatchObject({ grade: 'best', best: square, estimate: true });
    }
    // Ships cross a corner in 10 ways and a middle square in 34.
    expect(lastVerdict('J10').grade).toBe('mistake');
  });

  test('a shot is graded the same whether it hits or misses', () => {
    const [hit, miss] = [lastVerdict('A1'), lastVerdict('J1')];
    expect(hit.detail.played.caption).toMatch(/It hit\.$/);
    expect(miss.detail.played.caption).toMatch(/It missed\.$/);
    expect(hit.grade).toBe(miss.grade);
  });

  test('a shot into a gap too small for any ship is a blunder', () => {
    const verdict = lastVerdict('I1', 'J2', 'J1');
    expect(verdict.grade).toBe('blunder');
    expect(verdict.why).toContain('too small for even the Sloop');
  });

  test('leaving a damaged ship is faulted, naming the hit', () => {
    const verdict = lastVerdict('G5', 'J9');
    expect(verdict.grade).toBe('mistake');
    expect(verdict.why).toContain('hit at G5');
  });

  test('a weaker follow-up is told apart from one that chases other hits', () => {
    // One square is open above B2, and eight below it.
    expect(lastVerdict('B2', 'B1').why).toMatch(
      /^B1 was next to your hit at B2, but a ship had less room/,
    );
    expect(lastVerdict('B2', 'G5', 'F5', 'B1').why).toMatch(
      /^B1 followed up a hit, .* in line with your hits at F5 and G5\.$/,
    );
  });

  test('the likeliest square is never faulted, though the Captain may fire elsewhere', () => {
    const match = after();
    let differences = 0;
    for (let shots = 0; shots < 25; shots++) {
      const survey = surveyOf(match.view());
      const hottest = survey.heat.indexOf(Math.max(...survey.heat));
      if (survey.heat[hottest] > survey.heat[survey.best] + 0.01) differences++;
      expect(['best', 'good']).toContain(gradeOf(survey, hottest));
      fire(match, hint(match).move);
    }
    expect(differences).toBeGreaterThan(0);
  });
});

describe('reviews', () => {
  test('the count of places starts from every placement of every ship', () => {
    // A ship of length n lies in 20 × (11 − n) ways, and two of them cover a corner.
    expect(lastVerdict('J10').possible).toMatch(/had 760 possible places.*750 after/);
  });

  test('a first hit is told as progress, though every ship keeps its places', () => {
    expect(lastVerdict('G5').possible).toContain('tied one of the ships to G5');
  });

  test('with one ship afloat the heat map is exact, and marks both shots', () => {
    // A5 is hit, with the edge to its left and the Schooner's wreck above: B5 or A6.
    const { verdicts } = reviewShots(battle(), ...STACKED_CELLS.slice(0, -1), 'J9');
    const { estimate, detail, possible, why } = verdicts.at(-1);
    expect(estimate).toBe(false);
    expect(possible).toContain('The Sloop could lie in 2 places');
    expect(why).toContain('the Sloop lay elsewhere');
    expect(['A5', 'B5', 'A6', 'C5'].map((name) => detail.squares[cell(name)])).toEqual([
      'hit',
      50,
      50,
      0,
    ]);
    expect(detail.played.cell).toBe(cell('J9'));
    expect(detail.played.caption).toBe('Your shot: <strong>J9</strong>, 0%. It missed.');
    expect(detail.coach.caption).toContain(', 50%.');
  });

  test('following the coach rates 100, and random fire about 0', () => {
    const random = randomFor('skill');
    const [taught, blind] = [
      (match) => hint(match).move,
      (match) => move(match.view(), random),
    ].map((choose) => {
      const match = new Match(game, { preset: 'fleet', options: { level: 'deckhand' } });
      while (!match.outcome) match.play(choose(match));
      return review(match);
    });
    expect(taught.skill).toBe(100);
    expect(taught.verdicts.slice(0, 5)).toEqual([null, null, null, null, null]);
    expect(blind.skill).toBeLessThan(12);
  });

  test('classic is pure luck, and its luck is the hits against the plain odds', () => {
    const match = battle({ preset: 'classic' });
    expect(hint(match).nudge).toContain('pure luck');
    const { verdicts, skill, summary } = reviewShots(match, 'A1', 'A2', 'B1');
    for (const verdict of verdicts)
      expect(verdict).toMatchObject({ grade: 'luck', best: null, estimate: false });
    expect(skill).toBeNull();
    expect(summary.skill).toContain('pure luck');
    // 5/25 + 4/24 + 3/23 for the player, and 5/25 + 5/24 + 5/23 for the enemy's three misses.
    expect(summary.luck).toMatch(
      /good, with 2 hits where the odds gave 0\.5\. .* 0 hits where the odds gave 0\.6/,
    );
  });
});
