import { clueFor } from '../../../src/games/mastermind/clue.ts';
import { randomFor } from '../../support/random.ts';
import { move } from './specimen.ts';
import { codesThatFit, hintFor, reviewOf, withSecret } from './support.ts';

const repeated = (guess, times) => Array(times).fill(guess);
const lastVerdict = (match) => reviewOf(match).verdicts.at(-1);

function finishByHints(match) {
  while (!match.outcome) match.play(hintFor(match).move);
  return match;
}

describe('hints', () => {
  test('count a digit as tried, though its guess told nothing', () => {
    const { nudge } = hintFor(withSecret('677', 'easy').play('012', '345', '666', '777'));
    expect(nudge).toMatch(/There are 3 codes left, and the best guess is one of them\.$/);
  });

  test('a player who opens with 4567 is in the same book as one who opens with 0123', () => {
    const shifted = (code) => code.replace(/\d/g, (digit) => (Number(digit) + 4) % 8);
    for (const secret of ['0135', '7742', '2301', '6666', '1507']) {
      const plain = finishByHints(withSecret(secret).play('0123'));
      const other = finishByHints(withSecret(shifted(secret)).play('4567'));
      const counts = (match) => reviewOf(match).verdicts.map(({ detail }) => detail.before);
      expect(counts(other).slice(0, 3)).toEqual(counts(plain).slice(0, 3));
      expect(reviewOf(other).skill).toBe(100);
    }
  });

  test('the book’s opening is best under any names and in any order, and no other pattern is', () => {
    const grade = (guess) => lastVerdict(withSecret('73155', 'hard').play(guess)).grade;
    expect(['00112', '57375'].map(grade)).toEqual(['best', 'best']);
    expect(grade('01234')).toBe('good');
  });

  test('a guess that tells nothing leaves the advice as it was, and the nudge says so', () => {
    const match = withSecret('73155', 'hard').play('00112');
    const first = hintFor(match);
    const second = hintFor(match.play('00112'));
    expect(second.move).toBe(first.move);
    expect(second.nudge).toBe(`Guess 2 told you nothing new. ${first.nudge}`);
  });

  test('the last guess is always one that could win', () => {
    for (const secret of ['123', '330', '705', '246', '011']) {
      const match = withSecret(secret, 'easy').play(...repeated('012', 9));
      expect(codesThatFit(3, match.view().rows)).toContain(hintFor(match).move);
    }
  });

  test('the last guess but one has as many different clues as any guess could', () => {
    for (const secret of ['201', '123', '011']) {
      const match = withSecret(secret, 'easy').play(...repeated('012', 8));
      const codes = codesThatFit(3, match.view().rows);
      const clues = (guess) => new Set(codes.map((c) => JSON.stringify(clueFor(c, guess)))).size;
      expect(clues(hintFor(match).move)).toBe(Math.max(...codesThatFit(3, []).map(clues)));
    }
  });

  test.each([
    ['0135', ['2246'], 'Guess 1 earned no pins, which rules out 2, 4 and 6.'],
    ['0135', ['5310'], 'Guess 1 has all the right digits, so only their order is left to find.'],
    ['1405', ['4067'], 'The 0 can’t be second. Guess 1 had it there, and earned no solid pin.'],
    ['0135', ['0246', '7246'], 'Guess 2 earned no pins, which rules out 2, 4, 6 and 7.'],
    ['0135', ['0146', '0746'], 'The code has no 7. Compare guesses 1 and 2.'],
  ])('against %s, after %j, the nudge starts "%s"', (secret, guesses, start) => {
    expect(hintFor(withSecret(secret).play(...guesses)).nudge.slice(0, start.length)).toBe(start);
  });

  test('what a nudge claims follows from the rows that it cites, and it never names the move', () => {
    const place = (word) => ['first', 'second', 'third'].indexOf(word);
    const claims = [
      [/has no (\d)/, (code, digit) => !code.includes(digit)],
      [/at least one (\d)/, (code, digit) => code.includes(digit)],
      [/(\d) can’t be (\w+)/, (code, digit, word) => code[place(word)] !== digit],
      [/(\w+) digit must be (\d)/, (code, word, digit) => code[place(word)] === digit],
    ];
    const random = randomFor('nudges');
    const met = new Set();
    for (let game = 0; game < 60; game++) {
      const match = withSecret(move({ digits: 3 }, random), 'easy');
      for (let turn = 0; turn < 4 && !match.play(move(match.view(), random)).outcome; turn++) {
        const { nudge, move: best } = hintFor(match);
        expect(nudge).not.toContain(`${best}.`);
        const { rows } = match.view();
        const cited =
          /(?:Compare guesses|Look at guess|Guess(?= \d had it)) (\d)(?: and (\d))?/.exec(nudge);
        const proof = cited ? rows.filter((_, i) => cited.slice(1).includes(`${i + 1}`)) : rows;
        for (const [pattern, holds] of claims) {
          const claim = pattern.exec(nudge)?.slice(1);
          if (!claim) continue;
          met.add(pattern);
          expect(codesThatFit(3, proof).filter((code) => !holds(code, ...claim))).toEqual([]);
        }
      }
    }
    expect(met.size).toBe(claims.length);
  });
});

describe('reviews', () => {
  test('count the codes before and after each guess', () => {
    const match = withSecret('0135').play('2246', '0011', '7153', '0135');
    const { rows } = match.view();
    const { verdicts } = reviewOf(match);
    verdicts.forEach(({ detail }, index) => {
      expect(detail.before).toBe(codesThatFit(4, rows.slice(0, index)).length);
      expect(detail.after).toBe(codesThatFit(4, rows.slice(0, index + 1)).length);
    });
    // Five digits are left for four places.
    expect(verdicts[0].possible).toBe('4,096 codes were possible, and 625 after this guess.');
  });

  test('name the clue that a guess contradicted, and what it would have had to be', () => {
    const { detail } = lastVerdict(withSecret('0135').play('0077', '2246', '0222'));
    expect(detail.contradictions).toMatchObject([
      {
        number: 2,
        guess: '2246',
        earned: { words: 'All incorrect' },
        instead: { words: '2 correct numbers and 1 correct location' },
      },
    ]);
  });

  test('praise a guess that contradicts a clue in order to learn more', () => {
    // 004 to 007 are left. Trying them in turn takes 2.5 guesses, and a test such as 445 takes less.
    const opened = () => withSecret('007', 'easy').play('000', '123', '001');
    expect(codesThatFit(3, opened().view().rows)).toEqual(['004', '005', '006', '007']);
    const test = lastVerdict(opened().play('445'));
    expect(test.grade).toBe('best');
    expect(test.why).toMatch(/contradicted the clue from guess 1.*a fine test/);
    expect(lastVerdict(opened().play('004')).grade).toBe('inaccuracy');
  });

  test('say what held a guess back, and then how the coach’s does better', () => {
    // Of 004 to 007, a test leaves 1, 1, 2 or 2 codes, and 004 leaves 0, 3, 3 or 3.
    expect(lastVerdict(withSecret('007', 'easy').play('000', '123', '001', '004')).why).toMatch(
      /^It fitted every clue, but there was a better guess\. Playing \d{3} would leave 1\.5 codes on average, to your 2\.3\.$/,
    );
  });

  test('call it a blunder to pass over the only code that fits', () => {
    expect(lastVerdict(withSecret('777', 'easy').play('012', '345', '666', '776'))).toMatchObject({
      grade: 'blunder',
      best: '777',
      why: 'It contradicted the clue from guess 3, when only 777 fitted them all.',
    });
  });

  test('say that a win was put off, not risked, if it was as sure as before', () => {
    const match = withSecret('777', 'easy');
    const guesses = finishByHints(match)
      .view()
      .rows.map(({ guess }) => guess);
    expect(codesThatFit(3, match.view().rows.slice(0, -1))).toEqual(['777']);

    const late = withSecret('777', 'easy');
    const attempts = guesses.length + 1;
    late.state = late.first = { ...late.state, config: { digits: 3, attempts } };
    late.play(...guesses.slice(0, -1), guesses[0], '777');
    expect(reviewOf(late).summary.skill).toMatch(
      new RegExp(`, but passed up a chance to win sooner at guess ${attempts - 1}\\.$`),
    );
  });

  test('count a slip on the last guess in winning chances, not in guesses', () => {
    const match = withSecret('777', 'easy');
    match.state = match.first = { ...match.state, config: { digits: 3, attempts: 2 } };
    match.play(hintFor(match).move);
    match.play(match.view().rows[0].guess);
    expect(reviewOf(match).summary.skill).toBe(
      'You matched the coach on 1 of 2 guesses, but gave up winning chances at guess 2.',
    );
  });

  test('grade a guess alike whether or not it turned out to win', () => {
    const [lucky, unlucky] = ['7777', '0135'].map((code) =>
      reviewOf(withSecret(code).play('7777')),
    );
    expect(lucky.skill).toBe(unlucky.skill);
    expect(lucky.verdicts[0].grade).toBe(unlucky.verdicts[0].grade);
    expect(lucky.skill).toBeLessThan(60);
    expect(lucky.summary.luck).toMatch(/kindly/);
  });

  test('cover a Zen game of one guess played a hundred times', () => {
    const { verdicts, skill } = reviewOf(
      withSecret('12345', 'zen').play(...repeated('00000', 100)),
    );
    expect(verdicts).toHaveLength(100);
    expect(skill).toBe(0);
    for (const verdict of verdicts.slice(1)) {
      expect(verdict).toMatchObject({
        grade: 'blunder',
        why: 'You had played this as guess 1, so it could tell you nothing new.',
        possible: '16,807 codes were possible, and still 16,807 after this guess.',
      });
      expect(verdict.detail.contradictions).toHaveLength(1);
    }
  });
});
