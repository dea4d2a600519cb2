import { english } from '../../../src/content/english/index.ts';

export const choices = [
  { options: { humans: 'Ann, Ben', computers: '0' } },
  { options: { computers: '5', difficulty: '10' } },
  { people: 5 },
];

const uncalled = (calls, { alphabet }) =>
  alphabet.letters.filter((letter) => !calls.some((c) => c.letter === letter));

/** Every phrase of the bank that the board could be hiding. */
export function phrasesFitting(pattern, pack = english) {
  const shape = new RegExp(`^${pattern.replaceAll('?', '\\?').replaceAll('_', '\\p{Lu}')}$`, 'u');
  return pack.phrases.map(({ text }) => text).filter((text) => shape.test(text));
}

/** A command, a letter, or the board filled in at random: an answer only because it will be quoted. */
function wildAnswer(pattern, calls, random, pack) {
  const filled = (tiles, fillers) => pattern.replace(tiles, () => random.pick(fillers));
  return random.pick([
    'exit',
    'e',
    filled(/_/g, uncalled(calls, pack)),
    filled(/_/g, [...pack.alphabet.letters, '7']),
    filled(/\w/g, uncalled(calls, pack)),
  ]);
}

export function move({ wedge, calls, contestants, seat, pattern }, random, pack = english) {
  if (wedge === null) return 'spin';
  const canPay = contestants[seat].money >= 250;
  const letters = uncalled(calls, pack).filter(
    (letter) => canPay || !pack.alphabet.isVowel(letter),
  );
  const whim = random.int(20);
  if (whim === 0 || letters.length === 0) return random.pick(phrasesFitting(pattern, pack));
  if (whim === 1) return 'pass';
  return whim < 4 ? `"${wildAnswer(pattern, calls, random, pack)}"` : random.pick(letters);
}

export function disguise(state, _seat, random, pack) {
  const open = uncalled(state.calls, pack);
  const phrase = [...state.phrase].map((char) => (open.includes(char) ? random.pick(open) : char));
  const shown = state.shown?.replace(/./g, (tile, index) =>
    open.includes(state.phrase[index]) ? phrase[index] : tile,
  );
  return { ...state, phrase: phrase.join(''), ...(shown && { shown }) };
}
