import { load } from 'cheerio';
import { Alphabet } from '../../../src/engine/alphabet.ts';
import { turnsOf } from '../../../src/engine/turns.ts';
import { Match } from '../../../src/games/match.ts';
import { read } from '../../../src/games/wheel/coach/reading.ts';
import { CONTROLS, englishTemplates } from '../../support/draw.ts';
import { randomFor } from '../../support/random.ts';
import { scene } from '../../support/scene.ts';
import { say } from '../../support/wording.ts';
import { knowing, staged, wheel } from './staged.ts';

const alphabet = new Alphabet({
  letters: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ',
  vowels: 'AEIOUY',
  byFrequency: 'ÑEAOSRNIDLCTUMPBGVYQHFZJXKW',
  keyRows: ['QWERTYUIOP', 'ASDFGHJKLÑ', 'ZXCVBNM'],
});

/** A made-up language, in which Ñ is the commonest letter and Y is a vowel. */
const packOf = (words) => ({
  ...knowing(words),
  name: 'made up',
  edition: 1,
  language: 'es',
  grammar: undefined,
  alphabet,
  phrases: [{ category: 'Gente', text: 'UN NIÑO' }],
  tiles: [],
});
const pack = packOf('caña cana cara casa niño un');
const position = (more) => staged({ phrase: 'UN NIÑO', pack, ...more });

describe('in the rules', () => {
  test('Ñ is hidden, and N does not uncover it', () => {
    expect(position().play('n').view().pattern).toBe('_N N___');
  });

  test.each(['ñ', 'Ñ', 'n\u0303'])('%j calls Ñ, which pays like any consonant', (typed) => {
    const { pattern, contestants } = position().play(typed).view();
    expect([pattern, contestants[0].money]).toEqual(['__ __Ñ_', 500]);
  });

  test.each([
    ['un niño', true],
    ['ún níñó', true],
    ['un nino', false],
  ])('the answer %j is right: %s', (typed, right) => {
    expect(position().play(typed).log[0].feedback.right).toBe(right);
  });

  test('the alphabet says which letters are sold as vowels', () => {
    expect(say(position().attempt('y').reason)).toMatch(/^A vowel costs \$250/);
  });

  test('a computer takes the order of frequency from the alphabet', () => {
    const move = wheel.computer(position().view(), '10', randomFor('order'), pack);
    expect(move).toEqual({ type: 'letter', letter: 'Ñ' });
  });
});

test('Ñ has a key and a tile of its own', () => {
  const view = position({ called: 'Ñ' }).view();
  const board = wheel.present(view, scene(['Ana', 'Bea'], { pack }));
  const $ = load(englishTemplates.draw('games/wheel/board', { board, controls: CONTROLS }));
  expect($('[id^=key-]')).toHaveLength(27);
  expect($('#key-N').attr('class')).toBe('key');
  expect($('#key-N').next().attr()).toMatchObject({ value: 'Ñ', class: 'key hit' });
  expect($('.wh-vowels .key').text()).toBe('AEIOUY');
  expect($('#phrase .found').text()).toBe('Ñ');
});

describe('for the coach', () => {
  const reading = (more, words = pack) => read(position(more).view(), words);
  const texts = ({ guesses }) => guesses.map(({ text }) => text).sort();

  test('Ñ and N each have their own chance', () => {
    const { letters } = reading({ phrase: 'CAÑA', called: 'CA' });
    const chance = (wanted) => letters.find(({ letter }) => letter === wanted).chance;
    // One word of four each, of weight 5, and 0.3 for a word that is on no list.
    for (const letter of 'NÑRS') expect(chance(letter)).toBeCloseTo(5 / 20.3, 2);
    expect(chance('Z')).toBeCloseTo(0, 3);
  });

  test('a miss with N, or the wrong answer CANA, leaves CAÑA possible', () => {
    const left = ['CARA', 'CASA', 'CAÑA'];
    expect(texts(reading({ phrase: 'CAÑA', called: 'CAN' }))).toEqual(left);
    const answered = position({ phrase: 'CAÑA', called: 'CA' }).play('cana');
    expect(texts(read(answered.view(), pack))).toEqual(left);
  });

  test('a word with Ñ showing is read as one word', () => {
    expect(texts(reading({ phrase: 'CAÑA', called: 'Ñ' }, packOf('caña niño cana')))).toEqual([
      'CAÑA',
      'NIÑO',
    ]);
  });

  test('an answer with N where Ñ shows is ruled out by the board', () => {
    const match = position({ called: 'Ñ', humans: 1 });
    const [before, move] = [match.view(), match.referee.parse('un nino').value];
    const after = match.play('un nino').view();
    const { verdicts } = wheel.coach.review([{ before, move, after }], match.resign().view(), pack);
    expect(say(verdicts[0].why)).toBe('Your answer had N where Ñ showed.');
  });

  test('where no word fits, the letters are as likely as their order of frequency', () => {
    const { letters } = reading({ phrase: 'ÑANDUTIES' });
    const ranked = letters.toSorted((a, b) => b.chance - a.chance).map(({ letter }) => letter);
    expect(ranked).toEqual(alphabet.byFrequency);
  });

  test.each([
    ['DON’T', 'DT'],
    ['BAKER’S', 'BK'],
    ['PARIS', 'PRS'],
  ])('%s is known only to an English pack', (phrase, called) => {
    expect(texts(reading({ phrase, called }, knowing('baker')))).toContain(phrase);
    expect(texts(reading({ phrase, called }, packOf('baker')))).toEqual([]);
  });

  test('hints win a game, and its review finds no fault', () => {
    const match = new Match(wheel, { preset: 'solo', pack });
    while (!match.outcome) match.play(wheel.coach.hint(match.view(), pack).move);
    const turns = turnsOf(match.referee, match.first, match.log, 0);
    expect(match.outcome[0].result).toBe('won');
    expect(wheel.coach.review(turns, match.view(), pack).skill).toBe(100);
  });
});
