// A private member's name is printed on their card, so two Bens are told apart once and for good.
import { looksOf } from '../../core/identity/looks.ts';
import { LONGEST_NAME } from '../../core/identity/names.ts';
import { at } from '../../engine/result.ts';
import type { Person } from './membership.ts';

/** The names that are in use in a club. */
export class TakenNames {
  readonly #looks: Set<string>;
  readonly #lastNumbers = new Map<string, number>();

  constructor(people: readonly Person[]) {
    this.#looks = new Set(
      people.flatMap(({ text, storedName }) => [text, storedName].flatMap(looksOf)),
    );
  }

  has(name: string): boolean {
    return looksOf(name).some((look) => this.#looks.has(look));
  }

  /** The second Ben is "Ben 2", unless someone else comes with that name. */
  takeAll(names: readonly string[]): string[] {
    const free = names.map((name) => (this.has(name) ? null : this.#take(name)));
    return names.map((name, index) => free[index] ?? this.#take(name));
  }

  #take(wanted: string): string {
    let [name, number] = [wanted, this.#lastNumbers.get(wanted) ?? 1];
    while (this.has(name)) {
      const room = LONGEST_NAME - ` ${++number}`.length;
      name = `${[...wanted].slice(0, room).join('').trim()} ${number}`;
    }
    this.#lastNumbers.set(wanted, number);
    for (const look of looksOf(name)) this.#looks.add(look);
    return name;
  }
}

export const withoutNumber = (name: string): string => name.replace(/ \d+$/, '');

/** Those of the names that carry a number to tell them from someone in the club. */
export function numberedAmong(names: readonly string[], people: readonly Person[]): string[] {
  const taken = new TakenNames(people);
  const wasCut = (name: string): boolean => [...name].length >= LONGEST_NAME - 1;
  return names.filter(
    (name) => name !== withoutNumber(name) && (taken.has(withoutNumber(name)) || wasCut(name)),
  );
}

/** Parts a register into those who seem to be in the club and the rest. Its second Ben is Ben 2. */
export function sortOut(
  names: readonly string[],
  people: readonly Person[],
): { known: string[]; fresh: string[] } {
  const [taken, apart] = [new TakenNames(people), new TakenNames([]).takeAll(names)];
  return {
    known: apart.filter((name) => taken.has(name)),
    fresh: names.filter((_, index) => !taken.has(at(apart, index))),
  };
}

/** One more Ben is likely to be another child. One more Bob Ray is not, nor are several at once. */
export function seemRepeated(known: readonly string[]): boolean {
  return known.length > 1 || known.some((name) => withoutNumber(name).includes(' '));
}
