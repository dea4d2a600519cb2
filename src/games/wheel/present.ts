import type { Board } from '../../engine/definition.ts';
import { at } from '../../engine/result.ts';
import { ALPHABET, isCalled, isVowel, possibleLetters, priceOf, VOWEL_PRICE } from './letters.ts';
import type { Deed, Event, View } from './state.ts';
import { nameOf, news, status, tell, uncovered, worthTelling } from './story.ts';
import { runsOf, spoken, type Run } from './tiles.ts';
import { cashAt, dollars, WEDGES, type Prize, type Wedge } from './wedges.ts';

interface Key {
  letter: string;
  called: 'hit' | 'miss' | null;
  playable: boolean;
}

interface Line {
  number: number;
  who: string;
  text: string;
  /** When it is told, if it is news. */
  beat?: number;
}

interface Podium {
  name: string;
  money: string;
  /** What shows in its place until the wheel stops, if the spin led to a change. */
  moneyBefore?: string;
  prizes: (Prize & { times: number })[];
  standing: 'to play' | 'winner' | 'resigned' | null;
}

interface WheelBoard extends Board {
  category: string;
  runs: Run[];
  spoken: string;
  wheel: {
    faces: typeof FACES;
    /** The number of the move that spun it: a new one turns the wheel again. */
    spin: number;
    angle: number;
    turning: boolean;
    /** It alternates from spin to spin, so that the style sheet can tell each from the last. */
    phase: 'odd' | 'even';
  };
  podiums: Podium[];
  lines: Line[];
  mustSpin: boolean;
  consonants: Key[];
  vowels: Key[];
  vowelPrice: string;
  /** The letters called, for a board that has no keys. */
  called: string;
  tried: string[];
}

const LINES_ON_SHOW = 8;
/** News is told a line a beat. The style sheet sets the tempo, and knows beats up to the last. */
const BEATS_TO_SPIN = 2;
const LAST_BEAT = 9;
const WEDGE_ANGLE = 360 / WEDGES.length;

function faceOf(wedge: Wedge): { label: string; kind: string } {
  if (wedge.type === 'bankrupt') return { label: 'BANKRUPT', kind: 'bust' };
  if (wedge.type === 'lose a turn') return { label: 'LOSE A TURN', kind: 'forfeit' };
  const label = `$${wedge.amount}`;
  return wedge.prize ? { label: `★ ${label}`, kind: 'prize' } : { label, kind: '' };
}

const FACES = WEDGES.map((wedge, place) => ({ ...faceOf(wedge), angle: place * WEDGE_ANGLE }));

/** It shows a person's last spin, which the computers' replies would otherwise whisk away. */
function wheelOf(view: View): WheelBoard['wheel'] {
  const last = view.events.findLast(({ seat, deed }) => seat < view.humans && deed.type === 'spin');
  const wedge = last?.deed.type === 'spin' ? last.deed.wedge : 0;
  const spins = view.contestants.slice(0, view.humans).reduce((sum, { spins }) => sum + spins, 0);
  return {
    faces: FACES,
    spin: last?.number ?? 0,
    angle: wedge * WEDGE_ANGLE,
    turning: last !== undefined && last === news(view)[0],
    phase: spins % 2 ? 'odd' : 'even',
  };
}

function standingOf({ end, turn, contestants }: View, seat: number): Podium['standing'] {
  if (at(contestants, seat).resigned) return 'resigned';
  if (end) return end.winner === seat ? 'winner' : null;
  return turn === seat ? 'to play' : null;
}

function takings(deed: Deed): number {
  if (deed.type === 'spin') return -deed.lost;
  return deed.type === 'letter' ? deed.found * cashAt(deed.wedge).amount - priceOf(deed.letter) : 0;
}

function podiums(view: View, names: readonly string[], heldBack: readonly Event[]): Podium[] {
  const before = (seat: number, money: number): string | undefined => {
    const own = heldBack.filter((event) => event.seat === seat);
    const change = own.reduce((sum, { deed }) => sum + takings(deed), 0);
    return change === 0 ? undefined : dollars(money - change);
  };
  return view.contestants.map(({ money, prizes }, seat) => ({
    name: at(names, seat),
    money: dollars(money),
    moneyBefore: before(seat, money),
    prizes: [...new Set(prizes)].flatMap((wedge) => {
      const { prize } = cashAt(wedge);
      return prize ? { ...prize, times: prizes.filter((won) => won === wedge).length } : [];
    }),
    standing: standingOf(view, seat),
  }));
}

function keys({ calls, contestants, seat, wedge, pattern }: View): Key[] {
  const possible = wedge === null ? [] : possibleLetters(calls, at(contestants, seat).money);
  return ALPHABET.map((letter) => {
    const result = pattern.includes(letter) ? 'hit' : 'miss';
    const called = isCalled(letter, calls) ? result : null;
    return { letter, called, playable: possible.includes(letter) };
  });
}

export function present(view: View, names: readonly string[]): WheelBoard {
  const wheel = wheelOf(view);
  const fresh = worthTelling(view, news(view));
  const firstBeat = wheel.turning ? BEATS_TO_SPIN : 0;
  const beats = new Map(fresh.map((event, i) => [event, Math.min(firstBeat + i, LAST_BEAT)]));
  const told = worthTelling(view, view.events).slice(-Math.max(LINES_ON_SHOW, fresh.length));
  const letters = keys(view);
  return {
    status: status(view, names),
    category: view.category,
    runs: runsOf(view, new Map([...beats].map(([{ deed }, beat]) => [uncovered(deed), beat]))),
    spoken: spoken(view),
    wheel,
    podiums: podiums(view, names, wheel.turning ? fresh : []),
    lines: told.map((event) => ({
      number: event.number,
      who: nameOf(view, names, event.seat),
      text: tell(event.deed),
      beat: beats.get(event),
    })),
    mustSpin: view.wedge === null,
    consonants: letters.filter(({ letter }) => !isVowel(letter)),
    vowels: letters.filter(({ letter }) => isVowel(letter)),
    vowelPrice: dollars(VOWEL_PRICE),
    called: letters.flatMap(({ letter, called }) => (called ? letter : [])).join(' '),
    tried: view.tried,
  };
}
