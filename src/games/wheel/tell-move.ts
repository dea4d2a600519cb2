// One move in words. Each is a line of the story beside the board, so it has no full stop.
// A word joiner (U+2060) follows each sign, or a line could break between it and its amount.
import type { Alphabet } from '../../engine/alphabet.ts';
import type { Scene } from '../../engine/definition.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { VOWEL_PRICE } from './letters.ts';
import type { Deed, GameEvent, View } from './state.ts';
import { isYou as isViewer } from './story.ts';
import { cashAt, WEDGES } from './wedges.ts';

/**
 * Whoever made a move. The viewer has messages of their own, in the second person. Their `name` is
 * "You", which is an argument only so that the story can show it in bold.
 */
export interface Mover {
  name: Name;
  isYou: boolean;
  /** If so, their resignation was made for them. */
  timedOut: boolean;
}

function tellSpin(
  { wedge: place, lost }: Deed & { type: 'spin' },
  { name, isYou }: Mover,
): Message {
  const wedge = at(WEDGES, place);
  if (wedge.type === 'lose a turn') {
    return isYou
      ? msg('{you} spun Lose a turn', { you: name })
      : msg('{name} spun Lose a turn', { name });
  }
  if (wedge.type === 'bankrupt' && lost > 0) {
    return isYou
      ? msg('{you} spun Bankrupt and lost ${lost, number}', { you: name, lost })
      : msg('{name} spun Bankrupt and lost ${lost, number}', { name, lost });
  }
  if (wedge.type === 'bankrupt') {
    return isYou
      ? msg('{you} spun Bankrupt', { you: name })
      : msg('{name} spun Bankrupt', { name });
  }
  const { amount } = wedge;
  const prize = wedge.prize?.name;
  if (prize) {
    return isYou
      ? msg('{you} spun ${amount, number}, with {prize} to win', { you: name, amount, prize })
      : msg('{name} spun ${amount, number}, with {prize} to win', { name, amount, prize });
  }
  return isYou
    ? msg('{you} spun ${amount, number}', { you: name, amount })
    : msg('{name} spun ${amount, number}', { name, amount });
}

function tellFreeLetter(
  { wedge, letter, found }: Deed & { type: 'letter' },
  { name, isYou }: Mover,
): Message {
  const { amount } = cashAt(wedge);
  if (found === 0) {
    return isYou
      ? msg('{you} called {letter} on ${amount, number} and missed', { you: name, letter, amount })
      : msg('{name} called {letter} on ${amount, number} and missed', { name, letter, amount });
  }
  const winnings = winningsOn(wedge, found);
  return isYou
    ? msg('{you} found {found} × {letter} on ${amount, number}: {winnings}', {
        you: name,
        found,
        letter,
        amount,
        winnings,
      })
    : msg('{name} found {found} × {letter} on ${amount, number}: {winnings}', {
        name,
        found,
        letter,
        amount,
        winnings,
      });
}

function tellVowel(
  { wedge, letter, found }: Deed & { type: 'letter' },
  { name, isYou }: Mover,
): Message {
  const { amount } = cashAt(wedge);
  const price = VOWEL_PRICE;
  if (found === 0) {
    return isYou
      ? msg('{you} bought {letter} on ${amount, number} and missed: −\u2060${price, number}', {
          you: name,
          letter,
          amount,
          price,
        })
      : msg('{name} bought {letter} on ${amount, number} and missed: −\u2060${price, number}', {
          name,
          letter,
          amount,
          price,
        });
  }
  const winnings = winningsOn(wedge, found);
  return isYou
    ? msg(
        '{you} bought {found} × {letter} on ${amount, number}: {winnings}, −\u2060${price, number} for the vowel',
        { you: name, found, letter, amount, winnings, price },
      )
    : msg(
        '{name} bought {found} × {letter} on ${amount, number}: {winnings}, −\u2060${price, number} for the vowel',
        { name, found, letter, amount, winnings, price },
      );
}

function winningsOn(wedge: number, found: number): Message {
  const { amount, prize } = cashAt(wedge);
  const paid = found * amount;
  return prize
    ? msg('+\u2060${paid, number} and {prize}', { paid, prize: prize.name })
    : msg('+\u2060${paid, number}', { paid });
}

function tellAnswer({ text, right }: Deed & { type: 'solve' }, { name, isYou }: Mover): Message {
  if (right)
    return isYou ? msg('{you} solved it', { you: name }) : msg('{name} solved it', { name });
  return isYou
    ? msg('{you} tried “{text}”, which is wrong', { you: name, text })
    : msg('{name} tried “{text}”, which is wrong', { name, text });
}

function tellLeaving({ name, isYou, timedOut }: Mover): Message {
  if (timedOut) {
    return isYou
      ? msg('{you} ran out of time', { you: name })
      : msg('{name} ran out of time', { name });
  }
  return isYou ? msg('{you} resigned', { you: name }) : msg('{name} resigned', { name });
}

function tellMove(deed: Deed, mover: Mover, alphabet: Alphabet): Message {
  const { name, isYou } = mover;
  switch (deed.type) {
    case 'spin':
      return tellSpin(deed, mover);
    case 'letter':
      return alphabet.isVowel(deed.letter) && !deed.free
        ? tellVowel(deed, mover)
        : tellFreeLetter(deed, mover);
    case 'solve':
      return tellAnswer(deed, mover);
    case 'pass':
      return isYou ? msg('{you} passed', { you: name }) : msg('{name} passed', { name });
    case 'time':
      return tellLeaving({ ...mover, timedOut: true });
    case 'resign':
      return tellLeaving(mover);
  }
}

/** A line of the story, with the mover's name in bold. */
export function tellLine({ seat, deed }: GameEvent, view: View, scene: Scene): Message {
  const { names, pack, timedOut } = scene;
  const isYou = isViewer(view, scene, seat);
  const name = isYou ? msg('<b>You</b>') : msg('<b>{name}</b>', { name: at(names, seat) });
  return tellMove(deed, { name, isYou, timedOut: timedOut.includes(seat) }, pack.alphabet);
}

/** Apart from the label "You", which French words differently: "Tu as passé", but "Toi". */
const YOU_AS_SUBJECT = msg('{role, select, other {You}}', { role: 'subject' });

/** A move as a sentence, for the status. */
export function tellMoveInFull(deed: Deed, mover: Mover, alphabet: Alphabet): Message {
  const name = mover.isYou ? YOU_AS_SUBJECT : mover.name;
  return msg('{sentence}.', { sentence: tellMove(deed, { ...mover, name }, alphabet) });
}
