import { inCapitals, type Alphabet } from '../../engine/alphabet.ts';

/** An entry's characters, in capitals and with their accents. ß takes two places. */
export function placesIn(text: string): string[] {
  return inCapitals(text).match(/\P{M}\p{M}*/gu) ?? [];
}

/** The move that reveals a place. Null for a space, a digit or a mark, which shows from the start. */
export function letterAt(place: string, alphabet: Alphabet): string | null {
  const plain = alphabet.withoutAccents(place);
  return alphabet.has(plain) ? plain.toLowerCase() : null;
}

/** What there is to guess: "Ice-cream" gives "icecream". */
export function lettersIn(text: string, alphabet: Alphabet): string {
  return placesIn(text)
    .map((place) => letterAt(place, alphabet) ?? '')
    .join('');
}

/** The places as these guesses leave them, with the empty string for each that is hidden. */
export function placesShown(text: string, guessed: string, alphabet: Alphabet): string[] {
  return placesIn(text).map((place) => {
    const letter = letterAt(place, alphabet);
    return letter === null || guessed.includes(letter) ? place : '';
  });
}

/** The same for two texts only if these guesses cannot tell them apart. */
export function lookOf(text: string, guessed: string, alphabet: Alphabet): string {
  return JSON.stringify(placesShown(text, guessed, alphabet));
}
