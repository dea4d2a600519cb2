import { count, list } from '../../engine/text.ts';
import { CANNOT_LOSE } from './lives.ts';
import type { View } from './rules.ts';
import { isHit, missesIn, type Turn } from './state.ts';

function livesLeft({ lives, turns }: View): string {
  if (lives >= CANNOT_LOSE) return 'You cannot lose';
  return `${count(lives - missesIn(turns), 'life', 'lives')} left`;
}

function describeTurn(turn: Turn): string {
  const letter = turn.letter.toUpperCase();
  if (!isHit(turn)) return `There is no ${letter}.`;
  const places = [...turn.pattern].flatMap((char, at) => (char === turn.letter ? `${at + 1}` : []));
  return `${letter} is in ${places.length === 1 ? 'place' : 'places'} ${list(places)}.`;
}

function describeEnd({ adversary, turns }: View, { how, word }: NonNullable<View['end']>): string {
  const honest = adversary === 'honest';
  const shown = word.toUpperCase();
  if (how === 'solved') {
    const misses = missesIn(turns);
    const cost = misses === 0 ? 'without a miss' : `with ${count(misses, 'miss', 'misses')}`;
    return `You ${honest ? 'found' : 'cornered'} ${shown} ${cost}.`;
  }
  const why = how === 'resigned' ? 'You resigned.' : 'No lives left.';
  return `${why} The word ${honest ? 'was' : 'could have been'} ${shown}.`;
}

export function status(view: View): string {
  if (view.end) return describeEnd(view, view.end);
  const last = view.turns.at(-1);
  const news = last ? describeTurn(last) : `Guess a letter of the ${view.length}-letter word.`;
  const kept = view.sortings?.at(-1)?.families.find(({ pattern }) => pattern === view.pattern);
  return `${news} ${livesLeft(view)}.${kept ? ` ${count(kept.size, 'word')} in play.` : ''}`;
}
