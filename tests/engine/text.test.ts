import { english } from '../../src/content/english/index.ts';
import { setUp } from '../../src/engine/setup.ts';
import { foldDigits } from '../../src/engine/text.ts';
import { normaliseEmail } from '../../src/features/accounts/credentials.ts';
import { mastermind } from '../../src/games/mastermind/index.ts';
import { Match } from '../../src/games/match.ts';
import { wheel } from '../../src/games/wheel/index.ts';
import { SCRIPTS } from '../support/digits.ts';

test('every script’s digits fold to their values', () => {
  expect(SCRIPTS.length).toBeGreaterThan(50);
  for (const digits of SCRIPTS) expect(foldDigits(digits.join(''))).toBe('0123456789');
});

test('whatever is no decimal digit is left alone', () => {
  expect(foldDigits('B ½ Ⅳ 三 é')).toBe('B ½ Ⅳ 三 é');
});

test.each(['۰۱۲۳', '٠،١،٢،٣', '०१२३', '๐ ๑ ๒ ๓'])('%s is stored as the guess 0123', (typed) => {
  expect(new Match(mastermind).play(typed).log[0].move).toBe('0123');
});

test('an e-mail address keeps its digits, so that a stored one still matches', () => {
  expect(normaliseEmail('Guest۱۲@example.com')).toBe('guest۱۲@example.com');
});

test('names typed for one screen keep their digits', () => {
  const choice = { preset: '', options: { humans: 'Red ۱, Red ۲' } };
  expect(setUp(wheel, choice, english).value.names).toEqual(['Red ۱', 'Red ۲']);
});

test('a stored move replays with the digits that it was judged on', () => {
  const { referee } = new Match(wheel);
  expect(referee.parse('"CATCH ۲۲"').value.text).toBe('CATCH ۲۲');
});
