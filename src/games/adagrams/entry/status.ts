import { msg, sentences, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import { lengthOf } from './spelling.ts';
import { TRIES, type View } from './state.ts';

export function isRealWord(word: string, { words }: Pack): boolean {
  return words.accepted.has(word.toLowerCase());
}

function tellTask({ clue, shape }: View): Message {
  const length = lengthOf(shape);
  return clue === ''
    ? msg('Put all {length, number} tiles in order to make the word.', { length })
    : msg('Find the word from its clue. It has {length, number} letters.', { length });
}

function tellWrong(word: string, pack: Pack): Message {
  return isRealWord(word, pack)
    ? msg('{word} is a good word, but not the one.', { word })
    : msg('It isn’t {word}.', { word });
}

export function status(view: View, pack: Pack, outOfTime: boolean): Message {
  const { wrong, end } = view;
  if (end?.result === 'found') return msg('You found it: “{answer}”.', { answer: end.answer });
  const last = end?.result === 'given up' ? undefined : wrong.at(-1);
  const next = end
    ? msg('The word was “{answer}”.', { answer: end.answer })
    : msg('You have {left, plural, one {# try} other {# tries}} left.', {
        left: TRIES - wrong.length,
      });
  if (end && outOfTime) return sentences(msg('You ran out of time.'), next);
  if (last) return sentences(tellWrong(last, pack), next);
  return end ? next : tellTask(view);
}

export function share({ wrong, end }: View): string[] {
  return ['⬜'.repeat(wrong.length) + (end?.result === 'found' ? '🟩' : '❌')];
}
