/** What any reader knows of English, and a word list does not say. Weights are uses in a million. */

function weighted(...tiers: [weight: number, words: string][]): ReadonlyMap<string, number> {
  return new Map(
    tiers.flatMap(([weight, words]) => words.split(/\s+/).map((word) => [word, weight] as const)),
  );
}

/** A listed word's weight, by SCOWL's size. */
export const WEIGHT_BY_SIZE = { 10: 60, 20: 25, 35: 5, rare: 0.3 };

/** SCOWL grades "walked" and "walks" with "walk", which is commoner than either. */
export const INFLECTED = { ending: /..(ed|ly|est|[^su]s)$/, share: 0.4 };

/** The share of words that no list holds, such as most names. */
export const UNLISTED_SHARE = 0.03;

export const LITTLE_WORDS = weighted(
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

/** These little words lead on to another word, so a phrase hardly ever ends with one. */
export const NEVER_LAST = new Set('an and but its of or our than the their your'.split(' '));

export const CONTRACTIONS = weighted(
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

/** How often a word takes ’s, against standing plain. */
export const POSSESSIVE_SHARE = 0.03;

/** The word list has no capitals, so it lacks the calendar, the planets and the map. */
export const NAMES = weighted([
  15,
  `monday tuesday wednesday thursday friday saturday sunday january february april june july
  september october november december christmas easter halloween venus mars jupiter saturn uranus
  neptune africa america antarctica asia australia europe arctic atlantic pacific britain canada
  egypt england france germany greece india ireland italy japan mexico russia scotland spain london
  paris rome york african american british chinese dutch english french german greek indian irish
  italian japanese mexican roman russian scottish spanish swiss`,
]);

/** Each letter's share of running text, from A to Z. */
export const LETTER_SHARES = [
  8.2, 1.5, 2.8, 4.3, 12.6, 2.2, 2, 6.1, 7, 0.2, 0.8, 4, 2.4, 6.7, 7.5, 1.9, 0.1, 6, 6.3, 9, 2.8, 1,
  2.3, 0.2, 2, 0.1,
].map((percent) => percent / 100);
