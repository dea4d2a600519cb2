import { load } from 'cheerio';
import { mastermind } from '../../../src/games/mastermind/index.ts';
import { CONTROLS, englishTemplates } from '../../support/draw.ts';
import { scene } from '../../support/scene.ts';
import { say } from '../../support/wording.ts';
import { withSecret } from './support.ts';

const boardOf = (match, draft = null) =>
  mastermind.present(match.view(), scene(['You'], { draft }));

function draw(match, draft) {
  const model = { board: boardOf(match, draft), controls: draft && CONTROLS };
  return load(englishTemplates.draw('games/mastermind/board', model));
}

const textsOf = ($, selector) =>
  $(selector)
    .toArray()
    .map((element) => $(element).text());

test.each([
  [[], 'Find the 4-digit code. You have 10 guesses.'],
  [['0156'], '0 1 5 6: 3 correct numbers and 2 correct locations. 9 guesses left.'],
  [Array(9).fill('2246'), '2 2 4 6: All incorrect. 1 guess left.'],
  [Array(10).fill('2246'), 'No guesses left. The code was 0 1 3 5.'],
  [['0135'], 'You cracked 0 1 3 5 in 1 guess.'],
])('after %j the status is "%s"', (guesses, status) => {
  expect(say(boardOf(withSecret('0135').play(...guesses)).status)).toBe(status);
});

test('a draft fills the next row, and no other', () => {
  const $ = draw(withSecret('0135').play('2246'), { characters: ['7', '0'], query: {} });
  expect(textsOf($, '.mm-open [data-slot]')).toEqual(['7', '0', '', '']);
  expect(textsOf($, 'li .mm-pegs')).toEqual(['2246', '70', ...Array(8).fill('')]);
});

test('with JavaScript off, a peg tapped into a full row is dropped', () => {
  const $ = draw(withSecret('0135'), { characters: [...'70123'], query: { add: '3' } });
  expect($('#move').val()).toBe('7012');
});

test('a viewer who cannot move gets no open row and no keys', () => {
  const $ = draw(withSecret('0135').play('2246'), null);
  expect($('.mm-open, button')).toHaveLength(0);
});

test('the code is drawn only once the game is over', () => {
  const match = withSecret('0135');
  expect(textsOf(draw(match, null), '.mm-code > span')).toEqual(['★', '????', 'The hidden code']);
  match.resign();
  expect(textsOf(draw(match, null), '.mm-code > span')).toEqual(['★', '0135', 'The code was 0135']);
});
