import { msg, type Name } from '../../engine/message.ts';
import { at } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';

export const COMPUTER_NAMES = [
  msg('Dynamo'),
  msg('Gizmo'),
  msg('Sprocket'),
  msg('Widget'),
  msg('Ratchet'),
];

/** A name of ours, such as "Player {number}", is compared as it is stored: in English. */
function plainText(name: Name): string {
  if (typeof name === 'string') return name;
  const { english, args = {} } = name;
  return english.replace(/\{(\w+)\}/g, (whole, key: string) => {
    const value = args[key];
    return typeof value === 'string' ? value : whole;
  });
}

const LONGEST_SHORT_NAME = 12;

export function isLong(name: Name): boolean {
  return [...plainText(name)].length > LONGEST_SHORT_NAME;
}

/** Whether two names differ by no more than case, width or spacing. */
export function lookAlike(one: Name, other: Name): boolean {
  const look = (name: Name): string => tidy(plainText(name)).toLowerCase();
  return look(one) === look(other);
}

export function hasNamesake(names: readonly Name[], seat: number): boolean {
  return names.some((other, place) => place !== seat && lookAlike(at(names, seat), other));
}

/** The seats' names, with any that look alike told apart. Nothing stops an account from being "Gizmo". */
export function distinctNames(names: readonly Name[], humans: number): Name[] {
  return names.map((name, seat) => {
    if (!hasNamesake(names, seat)) return name;
    return seat < humans
      ? msg('{name} (player {number})', { name, number: seat + 1 })
      : msg('{name} (computer)', { name });
  });
}
