// A private member's name is printed on their card, so two Bens are told apart once and for good.
import { looksOf } from '../../core/identity/looks.ts';
import { LONGEST_NAME } from '../../core/identity/names.ts';
import type { Person } from './membership.ts';

/** The names that are in use in a club. */
export class TakenNames {
  readonly #looks: Set<string>;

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
    let name = wanted;
    for (let number = 2; this.has(name); number++) {
      const room = LONGEST_NAME - ` ${number}`.length;
      name = `${[...wanted].slice(0, room).join('').trim()} ${number}`;
    }
    for (const look of looksOf(name)) this.#looks.add(look);
    return name;
  }
}
