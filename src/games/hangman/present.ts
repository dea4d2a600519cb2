import { accented } from '../../engine/accents.ts';
import type { Board, Scene } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { balloons, type Bunch } from './balloons.ts';
import { familyRow, type FamilyRow } from './family-rows.ts';
import { gallows, type Gallows } from './gallows.ts';
import { BLANK } from './lexicon.ts';
import { defaultLives, livesThatCannotLose } from './lives.ts';
import { entrySlate, variantFor, type EntrySlate, type Slot } from './present-entry.ts';
import type { View } from './rules.ts';
import { shownWord } from './shown-word.ts';
import { spellingOf, type Spelling } from './spelling.ts';
import { isHit, missesIn, type Guess } from './state.ts';
import { livesLeft, status } from './status.ts';

interface Key {
  letter: string;
  state: 'open' | 'hit' | 'miss';
  /** What a screen reader says for a key that has been played. */
  label: Message | null;
  latest: boolean;
}

interface HangmanBoard extends Board {
  /** What the latest move did. Its `id` is new for each. */
  moment: { id: string; sound: 'good' | 'miss' | ''; solved: boolean };
  /** Both pictures are drawn, and the style sheet shows the one that the viewer has chosen. */
  gallows: Gallows;
  bunch: Bunch;
  /** `left` is null for a player who cannot lose. */
  lives: { left: number | null; last: boolean };
  /** The letters that missed, with spaces between. */
  missed: string;
  slots: Slot[];
  /** Drawn in place of `slots`, in a game on people's own words. */
  entry: EntrySlate['entry'] | null;
  spelling: Spelling;
  /** Where the answer's meaning is, once the game is over. */
  meaning: string | null;
  keyRows: Key[][];
  /** Newest first during the game, to stay near the keys, and in order of play after it. */
  familyRows: FamilyRow[];
  wordNeverChanged: boolean;
}

function slotsOf({ pattern, end }: View, shown: string, latest: Guess | undefined): Slot[] {
  return [...pattern].map((char, place) => {
    if (char !== BLANK) {
      return {
        letter: at(shown, place).toUpperCase(),
        state: char === latest?.letter ? 'fresh' : 'found',
      };
    }
    return end
      ? { letter: at(shown, place).toUpperCase(), state: 'missed' }
      : { letter: '', state: 'blank' };
  });
}

function keyFor(letter: string, turns: Guess[]): Key {
  const guess = turns.find((played) => played.letter === letter);
  if (!guess) return { letter, state: 'open', label: null, latest: false };
  const latest = guess === turns.at(-1);
  return isHit(guess)
    ? { letter, state: 'hit', label: msg('{letter}, hit', { letter }), latest }
    : { letter, state: 'miss', label: msg('{letter}, miss', { letter }), latest };
}

/** A win is celebrated only if the usual lives would have been enough for it. */
function verdictOn(
  { adversary, length, turns, entry, end }: View,
  pack: Pack,
): Pick<Board, 'verdict'> {
  if (entry) return {};
  if (end?.how !== 'solved' || missesIn(turns) < defaultLives(adversary, length, pack)) return {};
  return { verdict: { heading: msg('You got there'), celebrated: false } };
}

export function present(view: View, { pack, timedOut, study }: Scene): HangmanBoard {
  const { pattern, turns, sortings, end } = view;
  const { alphabet } = pack;
  const shown = end ? accented(end.word, pack) : (view.shown ?? pattern);
  const latest = end?.how === 'resigned' ? undefined : turns.at(-1);
  const justMissed = latest !== undefined && !isHit(latest);
  const left = livesLeft(view, alphabet);
  const livesDrawn = Math.min(view.lives, livesThatCannotLose(alphabet));
  const misses = turns.filter((guess) => !isHit(guess));
  const familyRows = (study ? [] : (sortings ?? [])).map((sorting, turn) =>
    familyRow(sorting, at(turns, turn), pack),
  );
  return {
    status: status(view, alphabet, timedOut.includes(0)),
    ...verdictOn(view, pack),
    moment: {
      id: `slate-${end ? 'end' : turns.length}`,
      sound: latest ? (justMissed ? 'miss' : 'good') : '',
      solved: end?.how === 'solved',
    },
    gallows: gallows(livesDrawn, misses.length, justMissed),
    bunch: balloons(livesDrawn, misses.length, justMissed),
    lives: { left, last: left !== null && left <= 1 },
    missed: misses.map(({ letter }) => letter.toUpperCase()).join(' '),
    slots: slotsOf(view, shown, latest),
    spelling: spellingOf(shown),
    meaning: end ? shownWord(end.word, pack).path : null,
    keyRows: alphabet.keyRows.map((row) => row.map((key) => keyFor(key.toLowerCase(), turns))),
    wordNeverChanged: view.adversary === 'honest',
    familyRows: end ? familyRows : familyRows.toReversed(),
    entry: null,
    ...(view.entry && entrySlate(view.entry, latest, pack)),
    ...(view.entry && { variant: variantFor(view.adversary) }),
  };
}

/** It suits either picture, since whoever reads it may have chosen the other. */
export function share({ turns, end }: View): string[] {
  const squares = turns.map((guess) => (isHit(guess) ? '🟩' : '⬛')).join('');
  return [squares + (end?.how === 'solved' ? '🎉' : '❌')];
}
