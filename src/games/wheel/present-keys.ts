import type { Alphabet } from '../../engine/alphabet.ts';
import { msg, type Message } from '../../engine/message.ts';
import { isCalled, possibleLetters } from './letters.ts';
import { waitFor, type Cues, type Frame } from './playback.ts';
import { meansOf, type View } from './state.ts';
import { isCallOf } from './story.ts';

/** `keys.ejs` draws a list of these. */
export interface Key {
  letter: string;
  /** What presses it on a keyboard. */
  shortcut: string;
  called: 'hit' | 'miss' | null;
  calledLabel: Message | null;
  playable: boolean;
  cues: Cues;
}

const CALLED_LABELS = { hit: msg('hit'), miss: msg('miss') };

export function presentKeys(view: View, alphabet: Alphabet, frames: readonly Frame[]): Key[] {
  const { calls, wedge, pattern } = view;
  const possible = wedge === null ? [] : possibleLetters(calls, meansOf(view), alphabet);
  return alphabet.letters.map((letter) => {
    const result = pattern.includes(letter) ? 'hit' : 'miss';
    const called = isCalled(letter, calls) ? result : null;
    return {
      letter,
      shortcut: letter.toLowerCase(),
      called,
      calledLabel: called && CALLED_LABELS[called],
      playable: possible.includes(letter),
      cues: waitFor(frames, ({ deed }) => isCallOf(letter, deed)),
    };
  });
}
