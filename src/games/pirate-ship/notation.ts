import { msg } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { ofAnotherScript, tidy } from '../../engine/text.ts';
import { columnOf, nameOfPoint, type Heading, type Point } from './sea.ts';
import { SHIP_IDS, type ShipId } from './ships.ts';

const COMMANDS = ['random', 'undo', 'shuffle', 'ready'] as const;

/** It places the next ship before the battle, and is a shot during it. */
export type Spot = Point & { heading?: Heading };

/** Takes a ship in hand, and perhaps puts it somewhere. It never starts the battle. */
export interface Order {
  ship: ShipId;
  to?: Spot;
}

export type Move = (typeof COMMANDS)[number] | Spot | Order;

const LETTER_FIRST = /^(?<letter>[a-z]) ?(?<number>\d{1,3}) ?(?<rest>[a-z]*)$/;
const NUMBER_FIRST = /^(?<number>\d{1,3}) ?(?<letter>[a-z]) ?(?<rest>[a-z]*)$/;

export function parseMove(text: string): Result<Move> {
  const words = tidy(text.normalize('NFKC').replace(/[,،、\p{Pd}]/gu, ' ')).toLowerCase();
  const command = COMMANDS.find((each) => each === words);
  if (command) return ok(command);

  const stranger = ofAnotherScript(tidy(text), 'A');
  if (stranger) {
    return refuse(
      msg(
        '“{letter}” is from another alphabet, even if it looks like a letter on the map. Switch your keyboard to Latin letters, or choose a square on the map.',
        { letter: stranger },
      ),
    );
  }

  const [first, ...rest] = words.split(' ');
  const ship = SHIP_IDS.find((id) => id.toLowerCase() === first);
  if (!ship) return parseSpot(words);
  if (rest.length === 0) return ok({ ship });
  const to = parseSpot(rest.join(' '));
  return to.ok ? ok({ ship, to: to.value }) : to;
}

/** Reads "b3", "b 3" or "3b", with or without a heading. */
function parseSpot(words: string): Result<Spot> {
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
  if ('ship' in move) return move.to ? `${move.ship} ${formatMove(move.to)}` : move.ship;
  return move.heading ? `${nameOfPoint(move)} ${move.heading}` : nameOfPoint(move);
}
