import type { Hint } from '../../../engine/coach.ts';
import { msg, sentences, type Message } from '../../../engine/message.ts';
import type { Pack } from '../../../engine/pack.ts';
import { at } from '../../../engine/result.ts';
import type { View } from '../rules.ts';
import { wordsInPlay } from '../status.ts';
import { rankLetters, type Forecast } from './forecast.ts';
import { positionOf, type Position } from './position.ts';
import { named, namedFirst, portion } from './wording.ts';

/** "a vowel", unless so few are left that it would name the letter. */
function kindOf(letter: string, { alphabet, holders }: Position): Message {
  const vowel = alphabet.isVowel(letter);
  const alike = [...holders.keys()].filter((other) => alphabet.isVowel(other) === vowel);
  if (alike.length === 1) return msg('a letter');
  return vowel ? msg('a vowel') : msg('a consonant');
}

/** The place in which most words have the letter. */
function usualPlace(letter: string, { pattern, words }: Position): Message {
  const tally = [...pattern].map((_, place) => words.filter(({ word }) => word[place] === letter));
  const most = Math.max(...tally.map(({ length }) => length));
  const place = tally.findIndex(({ length }) => length === most) + 1;
  if (place === 1) return msg('the first place');
  return place === pattern.length ? msg('the last place') : msg('place {place, number}', { place });
}

function howManyFit({ words, guessed, pattern }: Position): Message {
  const total = words.length;
  if (total === 1) return msg('Only one word on the game’s list still fits.');
  if (guessed !== '') return msg('{total, number} words on the game’s list still fit.', { total });
  return msg(
    '{total, number} words on the game’s list have {length, plural, one {# letter} other {# letters}}.',
    { total, length: pattern.length },
  );
}

function whereToLook({ letter, holders }: Forecast, position: Position): Message {
  const total = position.words.length;
  const kind = kindOf(letter, position);
  const place = usualPlace(letter, position);
  if (total === 1) return msg('Sound it out, with {kind} in {place}.', { kind, place });
  if (holders === total) {
    return msg('You can guess without risk: {kind} is in every one. Look at {place}.', {
      kind,
      place,
    });
  }
  if (holders === 1) {
    return msg('Think of one with {kind} in {place}, and test that letter.', { kind, place });
  }
  const some = portion(holders, total);
  return msg('Look for {kind} that {some} of the listed words hold, most often in {place}.', {
    kind,
    some,
    place,
  });
}

/** For a best letter that is not the one in most words. */
function whyNotLikeliest(best: Forecast, likeliest: Forecast, position: Position): Message {
  const [rival, letter] = [namedFirst(likeliest.letter), named(best.letter)];
  const total = position.words.length;
  return position.adversary === 'honest'
    ? msg(
        '{rival} is in more of the {total, number} listed words that fit, but {letter} does more to tell them apart.',
        { rival, total, letter },
      )
    : msg(
        '{rival} is in more of the {total, number} listed words that fit, but {letter} leaves the computer less room to dodge later.',
        { rival, total, letter },
      );
}

function reason(best: Forecast, ranked: Forecast[], position: Position): Message {
  const total = position.words.length;
  if (total === 1) {
    return msg('Only one listed word still fits, and it has {letter} in it.', {
      letter: named(best.letter),
    });
  }
  const letter = namedFirst(best.letter);
  if (best.holders === total) {
    return msg(
      '{letter} is in {total, plural, =2 {both listed words} other {all # listed words}} that fit, so it cannot miss.',
      { letter, total },
    );
  }
  const likeliest = ranked.reduce((a, b) => (b.holders > a.holders ? b : a));
  if (likeliest !== best) return whyNotLikeliest(best, likeliest, position);

  const some = portion(best.holders, total);
  return msg(
    '{letter} is in {some} of the {total, number} listed words that fit, and no letter is in more.',
    { letter, some, total },
  );
}

/** The curtain counts the deal's part of the list, so its figure needs a word beside the coach's. */
function behindTheCurtain(view: View, { words }: Position): Message | null {
  const size = wordsInPlay(view);
  if (size === null || size >= words.length) return null;
  return msg('The computer has {size, number} of them in play, but the coach can’t see which.', {
    size,
  });
}

export function hint(view: View, pack: Pack): Hint {
  const position = positionOf(view, pack);
  const ranked = rankLetters(position);
  const best = at(ranked, 0);
  return {
    nudge: sentences(
      howManyFit(position),
      behindTheCurtain(view, position),
      whereToLook(best, position),
    ),
    move: best.letter,
    why: reason(best, ranked, position),
  };
}
