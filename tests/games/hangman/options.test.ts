import { english } from '../../../src/content/english/index.ts';
import { setUp } from '../../../src/engine/setup.ts';
import { hangman } from '../../../src/games/hangman/index.ts';
import { say, worded } from '../../support/wording.ts';
import { common, packOf } from './support.ts';

const choose = (options, preset = 'evil') => setUp(hangman, { preset, options }, english);

test.each(['0', '19', '99', 'six', '-3'])('length %j names the lengths on offer', (length) => {
  expect(worded(choose({ length }))).toEqual({
    ok: false,
    field: 'length',
    reason: 'No word has that length. The lengths on offer are 1 to 18.',
  });
});

test('the lengths on offer are those of the list in use', () => {
  const gappy = packOf(['at', 'cat', 'cart', 'carton', 'internationalisation']);
  const withLength = (length) => setUp(hangman, { preset: 'evil', options: { length } }, gappy);
  expect(say(withLength('5').reason)).toMatch(/are 2 to 4, 6 and 20\.$/);
  expect(withLength('20').value.config.length).toBe(20);
});

test('the form offers the lengths that the word list has', () => {
  const { min, max } = hangman.options.fields.find(({ name }) => name === 'length');
  const lengths = [...new Set(common.map((word) => word.length))].sort((a, b) => a - b);
  expect(lengths).toEqual(Array.from({ length: max - min + 1 }, (_, index) => min + index));
});

test('blank lives follow the length and the preset, and typed lives are kept', () => {
  const lives = (options, preset) => choose(options, preset).value.config.lives;
  expect(lives({ length: '4', lives: '' })).toBeGreaterThan(lives({ length: '12' }));
  expect(lives({ length: '5' }, 'evil')).toBeGreaterThan(lives({ length: '5' }, 'honest'));
  expect(lives({ length: '4', lives: '30' })).toBe(30);
});

test.each(['0', '2.5', 'many'])('lives of %j are refused', (lives) => {
  expect(choose({ lives })).toMatchObject({ ok: false, field: 'lives' });
});

test('only the curtain marks a game as assisted', () => {
  expect(choose({ curtain: 'on' }).value.assisted).toBe(true);
  expect(choose({ length: '5', lives: '26' }).value.assisted).toBe(false);
});
