import type { Grammar } from '../../engine/grammar.ts';

function weighted(...tiers: [weight: number, words: string][]): ReadonlyMap<string, number> {
  return new Map(
    tiers.flatMap(([weight, words]) => words.split(/\s+/).map((word) => [word, weight] as const)),
  );
}

const LITTLE_WORDS = weighted(
  [60_000, 'the'],
  [25_000, 'a and of'],
  [12_000, 'in to'],
  [4000, 'at for i is it my on up with you your'],
  [
    800,
    `all an are as be but by can do from go have if me no not off one out so that this we what`,
  ],
  [
    250,
    `about after am before big come day down get good he her here his home how into its like little
    long make more never new now old or our over see she take than their them there they three time
    too two under us was way well when where who will`,
  ],
);

const CONTRACTIONS = weighted(
  [1500, 'can’t don’t i’m it’s let’s that’s'],
  [
    400,
    `didn’t doesn’t he’s here’s i’d i’ll i’ve isn’t o’clock she’s there’s they’re we’ll we’re what’s
    who’s won’t you’ll you’re you’ve`,
  ],
  [
    80,
    `ain’t aren’t couldn’t hasn’t haven’t he’d he’ll how’s she’d she’ll shouldn’t they’d they’ll
    they’ve wasn’t we’d we’ve weren’t where’s wouldn’t you’d`,
  ],
);

/** The word list has no capitals, so it lacks the calendar, the planets and the map. */
const NAMES = weighted([
  15,
  `monday tuesday wednesday thursday friday saturday sunday january february april june july
  september october november december christmas easter halloween venus mars jupiter saturn uranus
  neptune africa america antarctica asia australia europe arctic atlantic pacific britain canada
  egypt england france germany greece india ireland italy japan mexico russia scotland spain london
  paris rome york african american british chinese dutch english french german greek indian irish
  italian japanese mexican roman russian scottish spanish swiss`,
]);

// prettier-ignore
const LETTER_PERCENTAGES = {
  A: 8.2, B: 1.5, C: 2.8, D: 4.3, E: 12.6, F: 2.2, G: 2, H: 6.1, I: 7, J: 0.2, K: 0.8, L: 4, M: 2.4,
  N: 6.7, O: 7.5, P: 1.9, Q: 0.1, R: 6, S: 6.3, T: 9, U: 2.8, V: 1, W: 2.3, X: 0.2, Y: 2, Z: 0.1,
};

export const grammar: Grammar = {
  littleWords: LITTLE_WORDS,
  contractions: CONTRACTIONS,
  names: NAMES,
  neverLast: new Set('an and but its of or our than the their your'.split(' ')),
  // SCOWL grades "walked" and "walks" with "walk", which is commoner than either.
  inflected: { ending: /..(ed|ly|est|[^su]s)$/, share: 0.4 },
  possessive: { of: (word) => (word.endsWith('s') ? `${word}’` : `${word}’s`), share: 0.03 },
  afterApostrophe: 'S',
  afterElision: null,
  semivowels: ['Y'],
  soundsOut: false,
  letterShares: new Map(
    Object.entries(LETTER_PERCENTAGES).map(([letter, percent]) => [letter, percent / 100]),
  ),
  endings: 'TION NESS MENT ABLE LESS ING EST ERS IES FUL OUS IVE ATE ISH ED ER LY'.split(' '),
  beginnings: 'OVER OUT DIS MIS PRE UN RE'.split(' '),
};
