/** Its words, with any spaces, punctuation or numbered entities between them, or none. */
const lettersOf = (text) => new RegExp(text.match(/[a-z]+/gi).join('[^a-z]*'), 'i');

/** For each game that has tables: patterns that would show a seat what it must not yet know. */
export const secretsKeptFrom = {
  wheel: (state) => [lettersOf(state.phrase)],
  adagrams: (state, seat) =>
    state.open.plays
      .filter((play) => play.seat !== seat && play.word)
      .map(({ word }) => lettersOf(word)),
  // A hull, other than a sunk one, drawn in the enemy's sea.
  'pirate-ship': () => [/id="ps-enemy"((?!id="ps-own").)*<g transform/s],
};

/** A page as it was sent, and then its letters alone, in case a word is spelt out tile by tile. */
export function searchable(html) {
  return `${html} ${html.replace(/<[^>]*>|[^a-z<]/gi, '')}`;
}
