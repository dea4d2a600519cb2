import type { Entry, EntryPlay } from '../../engine/entry.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { livesForEntry } from './lives.ts';
import { letterAt, lettersIn, lookOf, placesIn } from './places.ts';
import type { Hangman } from './rules.ts';
import { missesIn, type Config } from './state.ts';

/** Sixty characters, and a few more for those that are written out, as ß is. */
const MOST_PLACES = 66;

function whyNot({ text }: Entry, { alphabet }: Pack): Message | null {
  const places = placesIn(text);
  const keyless = places.find(
    (place) => /\p{LC}|\p{Lo}/u.test(place) && !letterAt(place, alphabet),
  );
  if (keyless) return msg('There is no key for {letter}.', { letter: keyless });
  if (lettersIn(text, alphabet) === '') return msg('It has no letters to guess.');
  return places.length > MOST_PLACES ? msg('It is too long for the board.') : null;
}

function configFor(adversary: 'honest' | 'evil', among: readonly Entry[], pack: Pack): Config {
  const first = at(among, 0);
  const { length } = lettersIn(first.text, pack.alphabet);
  return {
    adversary,
    length,
    lives: livesForEntry(length, adversary === 'honest' && first.clue !== ''),
    curtain: false,
    entries: among.map(({ text, clue }) => ({ text, clue })),
  };
}

function rivalsOf(entry: Entry, others: readonly Entry[], pack: Pack): Entry[] {
  const shape = lookOf(entry.text, '', pack.alphabet);
  return others.filter(
    ({ text }) => text !== entry.text && lookOf(text, '', pack.alphabet) === shape,
  );
}

export const entries: EntryPlay<Hangman> = {
  name: msg('Hangman'),
  preset: 'honest',
  whyNot,
  configFor: (entry, pack) => configFor('honest', [entry], pack),
  resultOf: ({ turns, entry }) => ({ misses: missesIn(turns), answer: entry?.answer ?? null }),
  evil: { preset: 'evil', rivalsOf, configFor: (among, pack) => configFor('evil', among, pack) },
};
