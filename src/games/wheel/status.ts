import type { Scene } from '../../engine/definition.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { possibleLetters, VOWEL_PRICE } from './letters.ts';
import { WIN_BONUS } from './rules.ts';
import { tellMisses } from './present-entry.ts';
import { meansOf, type View } from './state.ts';
import { isYou, news, worthTelling } from './story.ts';
import { tellMoveInFull } from './tell-move.ts';
import { tellTurn } from './tell-turn.ts';

function tellCategory({ category }: View): Message {
  return category.endsWith('?')
    ? msg('Category: {category}', { category })
    : msg('Category: {category}.', { category });
}

/** A sentence for the last move by a person, and one for each computer's turn since. */
function tellNews(view: View, scene: Scene): Message[] {
  const { names, pack, timedOut } = scene;
  const told = worthTelling(view, news(view));
  return [...new Set(told.map(({ seat }) => seat))].map((seat) => {
    const deeds = told.filter((event) => event.seat === seat).map(({ deed }) => deed);
    if (seat >= view.humans) return tellTurn(deeds, at(names, seat), pack.alphabet);
    const you = isYou(view, scene, seat);
    const mover = {
      name: you ? msg('You') : at(names, seat),
      isYou: you,
      timedOut: timedOut.includes(seat),
    };
    return tellMoveInFull(at(deeds, 0), mover, pack.alphabet);
  });
}

function prompt(view: View, scene: Scene): Message {
  const { names, pack } = scene;
  const { turn, seat, calls } = view;
  const name = at(names, turn);
  if (turn !== seat) return msg('It’s {name}’s turn.', { name });
  const you = isYou(view, scene, seat);
  if (view.wedge === null)
    return you ? msg('Spin the wheel.') : msg('{name}, spin the wheel.', { name });
  if (possibleLetters(calls, meansOf(view), pack.alphabet).length > 0) {
    return you
      ? msg('Call a letter, solve or pass.')
      : msg('{name}, call a letter, solve or pass.', { name });
  }
  const price = VOWEL_PRICE;
  return you
    ? msg('Only vowels are left, at ${price, number} each. Solve or pass.', { price })
    : msg('{name}, only vowels are left, at ${price, number} each. Solve or pass.', {
        name,
        price,
      });
}

/** A person's win says how the money becomes the score. */
function tellWin(view: View, scene: Scene, winner: number): Message {
  const { money } = at(view.contestants, winner);
  const name = at(scene.names, winner);
  if (winner >= view.humans) return msg('{name} won with ${money, number}.', { name, money });
  const bonus = WIN_BONUS;
  return isYou(view, scene, winner)
    ? msg('You won with ${money, number}, plus {bonus, number} points for winning.', {
        money,
        bonus,
      })
    : msg('{name} won with ${money, number}, plus {bonus, number} points for winning.', {
        name,
        money,
        bonus,
      });
}

function ending(view: View, scene: Scene, { phrase, winner }: NonNullable<View['end']>): Message {
  const answer = view.entry?.answer;
  const reveal = answer
    ? msg('The answer was “<define>{answer}</define>”.', { answer })
    : msg('The phrase was “<define>{phrase}</define>”.', { phrase: view.shown ?? phrase });
  return winner === null ? reveal : sentences(tellWin(view, scene, winner), reveal);
}

export function status(view: View, scene: Scene): Message {
  const told =
    view.events.length === 0 && !view.entry ? [tellCategory(view)] : tellNews(view, scene);
  const [first, ...more] = [...told, tellMisses(view)];
  const closing = view.end ? ending(view, scene, view.end) : prompt(view, scene);
  return first ? sentences(first, ...more, closing) : closing;
}
