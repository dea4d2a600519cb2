import { accented } from '../../engine/accents.ts';
import { sum } from '../../engine/arithmetic.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import type { Race } from '../../engine/party.ts';
import { at } from '../../engine/result.ts';
import { lettersOf, tilesFor } from './entry/spelling.ts';
import type { View as EntryView } from './entry/state.ts';
import { playOf, totalOf } from './score-sheet.ts';
import { scoreOf } from './scoring.ts';
import type { ClosedRound, View } from './state.ts';
import { tilesOfWord } from './tiles.ts';
import type { Either } from './variants.ts';

const SECONDS_A_HAND = 45;
const MOST_HANDS = 3;

/** A line of `race-words.ejs`. A hand with no word has no tiles. */
interface Line {
  word: string;
  tiles: { letter: string; points: number }[];
  score: number | null;
  wrong: boolean;
}

function lineOf(word: string, pack: Pack): Line {
  return { word: accented(word, pack), tiles: tilesOfWord(word, pack), score: null, wrong: false };
}

function scoredLine(word: string | null, pack: Pack): Line {
  return { ...lineOf(word ?? '', pack), score: scoreOf(word, pack) };
}

/** An entry has its own accents, whatever the dictionary's are. */
function entryLine(answer: string, pack: Pack): Line {
  const word = lettersOf(answer);
  const line = lineOf(tilesFor(answer, pack.alphabet), pack);
  return {
    ...line,
    word,
    tiles: line.tiles.map((tile, place) => ({ ...tile, letter: word.charAt(place) })),
  };
}

const bestOf = ({ best }: ClosedRound): string => at(best.everyday, 0);

/** Each hand counts the same. A rare word cannot make up for another hand. */
function shareOfBest({ closed, config, seat }: View, pack: Pack): number {
  const shares = closed.map(
    (round) => scoreOf(playOf(round, seat)?.word ?? null, pack) / scoreOf(bestOf(round), pack),
  );
  return sum(shares.map((share) => Math.min(1, share))) / config.rounds;
}

function recapRounds(view: View, pack: Pack): { summary: Message; lines: Line[] } {
  const { closed, config, seat } = view;
  const total = totalOf(view, seat, pack);
  return {
    summary: msg('Words worth {total, plural, one {# point} other {# points}}', { total }),
    lines: Array.from({ length: config.rounds }, (_, hand) => {
      const round = closed[hand];
      return scoredLine((round && playOf(round, seat)?.word) ?? null, pack);
    }),
  };
}

function recapEntry({ wrong, end }: EntryView, pack: Pack): { summary: Message; lines: Line[] } {
  const tries = wrong.map((word) => ({ ...lineOf(word, pack), wrong: true }));
  if (end?.result !== 'found') return { summary: msg('Not found'), lines: tries };
  return {
    summary: msg('Found on try {number, number}', { number: tries.length + 1 }),
    lines: [...tries, entryLine(end.answer, pack)],
  };
}

export const race: Race<Either> = {
  preset: 'party',
  configFor: (seconds) => ({
    dictionary: true,
    rounds: Math.min(MOST_HANDS, Math.max(1, Math.floor(seconds / SECONDS_A_HAND))),
    people: 1,
  }),
  // A wrong try at an entry is told nothing, and so finds nothing.
  progress: (view, pack) =>
    'hand' in view ? Number(view.end?.result === 'found') : shareOfBest(view, pack),
  answer: (view, pack) =>
    'hand' in view
      ? { caption: view.clue, lines: view.end ? [entryLine(view.end.answer, pack)] : [] }
      : {
          caption: msg('The best everyday {hands, plural, one {word} other {words}}', {
            hands: view.closed.length,
          }),
          lines: view.closed.map((round) => scoredLine(bestOf(round), pack)),
        },
  recap: (view, pack) => ('hand' in view ? recapEntry(view, pack) : recapRounds(view, pack)),
};
