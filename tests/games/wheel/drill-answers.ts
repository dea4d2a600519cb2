const calledIn = ({ calls }) => calls.map(({ letter }) => letter).join('');

/** Its words, and the spaces between them. A word after an elision stands alone. */
const piecesOf = (phrase, { afterElision }) => phrase.split(afterElision ? /( |\p{L}+’)/u : /( )/);

/** For each word with a blank in it, the everyday words that would show the same. */
function rivalsIn(state, { words, grammar }) {
  const called = calledIn(state);
  return piecesOf(state.phrase, grammar)
    .filter((word) => /^\p{L}+$/u.test(word) && [...word].some((char) => !called.includes(char)))
    .map((word) => {
      const places = [...word].map((char) => (called.includes(char) ? char : `[^${called}]`));
      const board = new RegExp(`^${places.join('')}$`, 'i');
      return [
        word,
        words.common.filter((other) => board.test(other)).map((each) => each.toUpperCase()),
      ];
    });
}

export function solve(state, _question, pack) {
  const { phrase } = state;
  const swap = (word, other) =>
    piecesOf(phrase, pack.grammar)
      .map((each) => (each === word ? other : each))
      .join('');
  const rivals = rivalsIn(state, pack).flatMap(([word, others]) =>
    others.map((other) => swap(word, other)),
  );
  const misfits = rivalsIn(state, pack).flatMap(([word, fitting]) =>
    // Other languages have no answers of one or two letters.
    (word.length < 3 ? pack.words.common : pack.words.answers)
      .map((other) => other.toUpperCase())
      .filter((other) => other.length === word.length && !fitting.includes(other))
      .map((other) => swap(word, other)),
  );
  return {
    right: [phrase, phrase.toLowerCase(), ...rivals],
    wrong: misfits,
  };
}

/** A consonant is wrong if it is not there, and no everyday word that fits could have it. */
export function letter(state, _question, pack) {
  const { alphabet } = pack;
  const open = alphabet.letters.filter(
    (each) => !alphabet.isVowel(each) && !calledIn(state).includes(each),
  );
  const possible = [state.phrase, ...rivalsIn(state, pack).flat(2)].join('');
  return {
    right: open.filter((each) => state.phrase.includes(each)),
    wrong: open.filter((each) => !possible.includes(each)),
  };
}
