import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { ofAnotherScript, tidy } from '../../engine/text.ts';
import { columnOf, nameOfPoint, type Heading, type Point } from './sea.ts';

/** A point places a ship before the battle, and is a shot during it. */
export type Move = 'random' | 'undo' | (Point & { heading?: Heading });

const LETTER_FIRST = /^(?<letter>[a-z]) ?(?<number>\d{1,3}) ?(?<rest>[a-z]*)$/;
const NUMBER_FIRST = /^(?<number>\d{1,3}) ?(?<letter>[a-z]) ?(?<rest>[a-z]*)$/;

/** Reads "B3", "b 3", "3B" or "B,3", with or without a heading, and the two commands. */
export function parseMove(text: string): Result<Move> {
  const words = tidy(text.normalize('NFKC').replace(/[,،、\p{Pd}]/gu, ' ')).toLowerCase();
  if (words === 'random' || words === 'undo') return ok(words);

  const stranger = ofAnotherScript(tidy(text), 'A');
  if (stranger) {
    return refuse(
      msg(
        '“{letter}” is from another alphabet, even if it looks like a letter on the map. Switch your keyboard to Latin letters, or choose a square on the map.',
        { letter: stranger },
      ),
    );
  }

  const found = LETTER_FIRST.exec(words) ?? NUMBER_FIRST.exec(words);
  const { letter, number, rest } = found?.groups ?? {};
  if (!letter) return refuse(msg('Name a square by its letter and number, such as B3.'));

  const point = { column: columnOf(letter), row: Number(number) - 1 };
  if (!rest) return ok(point);
  if (rest === 'across' || rest === 'down') return ok({ ...point, heading: rest });
  // The notation is the same in every language, so its words are arguments.
  return refuse(
    msg('Only “{across}” or “{down}” can follow a square, as in {example}.', {
      across: 'across',
      down: 'down',
      example: formatMove({ ...point, heading: 'down' }),
    }),
  );
}

export function formatMove(move: Move): string {
  if (typeof move === 'string') return move;
  return move.heading ? `${nameOfPoint(move)} ${move.heading}` : nameOfPoint(move);
}
