import { english } from '../../../src/content/english/index.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

export const choices = [
  { options: { humans: 'Ann, Ben', computers: '0' } },
  { options: { computers: '5', difficulty: '10' } },
  { people: 5 },
];

const uncalled = (calls) => ALPHABET.filter((letter) => !calls.some((c) => c.letter === letter));

/** Every phrase of the bank that the board could be hiding. */
export function phrasesFitting(pattern) {
  const shape = new RegExp(`^${pattern.replaceAll('?', '\\?').replaceAll('_', '[A-Z]')}$`);
  return english.phrases.map(({ text }) => text).filter((text) => shape.test(text));
}

/** A command, a letter, or the board filled in at random: an answer only because it will be quoted. */
function wildAnswer(pattern, calls, random) {
  const filled = (tiles, fillers) => pattern.replace(tiles, () => random.pick(fillers));
  return random.pick([
    'exit',
    'e',
    filled(/_/g, uncalled(calls)),
    filled(/_/g, [...ALPHABET, '7']),
    filled(/\w/g, uncalled(calls)),
  ]);
}

export function move({ wedge, calls, contestants, seat, pattern }, random) {
  if (wedge === null) return 'spin';
  const canPay = contestants[seat].money >= 250;
  const letters = uncalled(calls).filter((letter) => canPay || !'AEIOU'.includes(letter));
  const whim = random.int(20);
  if (whim === 0 || letters.length === 0) return random.pick(phrasesFitting(pattern));
  if (whim === 1) return 'pass';
  return whim < 4 ? `"${wildAnswer(pattern, calls, random)}"` : random.pick(letters);
}

export function disguise(state, _seat, random) {
  const open = uncalled(state.calls);
  const phrase = [...state.phrase].map((char) => (open.includes(char) ? random.pick(open) : char));
  return { ...state, phrase: phrase.join('') };
}
