import { at } from '../../engine/result.ts';
import type { SeatNumber } from '../../engine/rules.ts';
import { list } from '../../engine/text.ts';
import { isVowel, possibleLetters, VOWEL_PRICE } from './letters.ts';
import type { Deed, Event, View } from './state.ts';
import { cashAt, dollars, WEDGES } from './wedges.ts';

/** "You" would be ambiguous where people share a screen, so there everyone goes by name. */
export function nameOf(view: View, names: readonly string[], seat: SeatNumber): string {
  return view.humans === 1 && seat === view.seat ? 'You' : at(names, seat);
}

/** The last move by a person, and the computers' replies to it. */
export function news({ events, humans }: View): Event[] {
  const start = events.findLastIndex(({ seat }) => seat < humans);
  return events.slice(Math.max(0, start));
}

/** A spin for cash is told together with the move that follows it, once there is one. */
export function worthTelling(view: View, events: readonly Event[]): Event[] {
  const inPlay = view.wedge !== null && view.events.findLast(({ deed }) => deed.type === 'spin');
  return events.filter(
    (event) =>
      event.deed.type !== 'spin' ||
      at(WEDGES, event.deed.wedge).type !== 'cash' ||
      event === inPlay,
  );
}

/** The letter that a move uncovered, if any. */
export function uncovered(deed: Deed): string | null {
  return deed.type === 'letter' && deed.found > 0 ? deed.letter : null;
}

function tellSpin(place: number, lost: number): string {
  const wedge = at(WEDGES, place);
  if (wedge.type === 'lose a turn') return 'spun Lose a turn';
  if (wedge.type === 'bankrupt') return `spun Bankrupt${lost ? ` and lost ${dollars(lost)}` : ''}`;
  return `spun ${dollars(wedge.amount)}${wedge.prize ? ` and ${wedge.prize.name}` : ''}`;
}

function tellCall(place: number, letter: string, found: number): string {
  const { amount, prize } = cashAt(place);
  const [vowel, wedge] = [isVowel(letter), `on ${dollars(amount)}`];
  if (found === 0) return `${vowel ? 'bought' : 'called'} ${letter} ${wedge} and missed`;
  const winnings = `${dollars(found * amount)}${prize ? ` and ${prize.name}` : ''}`;
  return `${vowel ? 'bought' : 'found'} ${found} × ${letter} ${wedge}: +${winnings}`;
}

/** What follows the player's name. The past tense suits "You" and "Ann" alike. */
export function tell(deed: Deed): string {
  switch (deed.type) {
    case 'spin':
      return tellSpin(deed.wedge, deed.lost);
    case 'letter':
      return tellCall(deed.wedge, deed.letter, deed.found);
    case 'solve':
      return deed.right ? 'solved it' : `tried “${deed.text}”, which is wrong`;
    case 'pass':
      return 'passed';
    case 'resign':
      return 'resigned';
  }
}

/** A computer's whole turn in one breath: "found E and T, then missed with A". */
function sumUp(deeds: Deed[]): string {
  const hits = deeds.flatMap((deed) => uncovered(deed) ?? []);
  const rest = deeds
    .filter((deed) => !uncovered(deed))
    .map((deed) => (deed.type === 'letter' ? `missed with ${deed.letter}` : tell(deed)));
  return [...(hits.length > 0 ? [`found ${list(hits)}`] : []), ...rest].join(', then ');
}

function prompt(view: View, names: readonly string[]): string {
  const { turn, seat, humans, calls } = view;
  if (turn !== seat) return `It’s ${at(names, turn)}’s turn.`;
  const ask = (what: string): string =>
    humans > 1 ? `${at(names, seat)}, ${what.toLowerCase()}` : what;
  if (view.wedge === null) return ask('Spin the wheel.');
  return possibleLetters(calls, at(view.contestants, seat).money).length > 0
    ? ask('Call a letter, solve or pass.')
    : ask(`Only vowels are left, at ${dollars(VOWEL_PRICE)} each. Solve or pass.`);
}

function ending(view: View, names: readonly string[], end: NonNullable<View['end']>): string {
  const phrase = `The phrase was “${end.phrase}”.`;
  if (end.winner === null) return phrase;
  const { money } = at(view.contestants, end.winner);
  return `${nameOf(view, names, end.winner)} won with ${dollars(money)}. ${phrase}`;
}

function sentence(text: string): string {
  return text.endsWith('?') ? text : `${text}.`;
}

export function status(view: View, names: readonly string[]): string {
  const told = worthTelling(view, news(view));
  const sentences = [...new Set(told.map(({ seat }) => seat))].map((seat) => {
    const deeds = told.filter((event) => event.seat === seat).map(({ deed }) => deed);
    const words = seat < view.humans ? list(deeds.map(tell)) : sumUp(deeds);
    return `${nameOf(view, names, seat)} ${words}.`;
  });
  const opening = view.events.length === 0 ? [`Category: ${sentence(view.category)}`] : [];
  const closing = view.end ? ending(view, names, view.end) : prompt(view, names);
  return [...opening, ...sentences, closing].join(' ');
}
