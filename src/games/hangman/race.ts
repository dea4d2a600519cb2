import { accented } from '../../engine/accents.ts';
import { msg, type Message } from '../../engine/message.ts';
import { shortOfWin, type Race } from '../../engine/party.ts';
import { at } from '../../engine/result.ts';
import { BLANK } from './lexicon.ts';
import { linesOf } from './lines.ts';
import { configOf, type Hangman, type View } from './rules.ts';
import { isHit, missesIn } from './state.ts';

/** A short word takes more guesses than a long one, so it needs more time. */
const LENGTHS = { quick: [7, 8, 9], slow: [5, 6, 7, 8] };

/** Beyond this many characters, an answer is written smaller. */
const LONG = 16;

function progress({ pattern, end }: View): number {
  if (end?.how === 'solved') return 1;
  return shortOfWin([...pattern].filter((char) => char !== BLANK).length / pattern.length);
}

function summaryOf({ turns, end }: View): Message {
  return end?.how === 'solved'
    ? msg('Found {misses, plural, =0 {without a miss} one {with # miss} other {with # misses}}', {
        misses: missesIn(turns),
      })
    : msg('Not found');
}

function recap(view: View): object {
  const places =
    view.entry?.places ??
    [...(view.shown ?? view.pattern)].map((char) => (char === BLANK ? '' : char.toUpperCase()));
  const { columns, rows } = linesOf(places);
  return {
    summary: summaryOf(view),
    columns,
    rows: rows.map((row) => row.map((place) => at(places, place))),
    calls: view.turns.map((guess) => ({ letter: guess.letter.toUpperCase(), hit: isHit(guess) })),
  };
}

export const race: Race<Hangman> = {
  // Any other adversary would end on a different word for each player.
  preset: 'honest',
  configFor: (seconds, random, pack) =>
    configOf('honest', random.pick(seconds < 90 ? LENGTHS.quick : LENGTHS.slow), pack),
  progress,
  answer({ entry, end }, pack) {
    const text = entry?.answer ?? accented(end?.word ?? '', pack);
    return { text, long: text.length > LONG, clue: entry?.clue ?? '' };
  },
  recap,
};
