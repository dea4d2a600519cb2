import { msg, type Message } from '../../../engine/message.ts';

export const capitals = (text: string): string => text.toUpperCase();

/** A letter as a sentence names it. In English, a bare "I" would read as the coach speaking. */
export function named(letter: string): string | Message {
  return letter === 'i' ? msg('the letter I') : capitals(letter);
}

/** The same, where the letter opens the sentence. */
export function namedFirst(letter: string): string | Message {
  return letter === 'i' ? msg('The letter I') : capitals(letter);
}

/** Never 0% or 100% for what is neither impossible nor certain. */
export function percent(share: number): Message {
  const rounded = Math.round(100 * share);
  const shown = share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded;
  return msg('{share, number, percent}', { share: shown / 100 });
}

/** A forecast follows one way of playing on, so it can call no ending certain or impossible. */
export function riskOf(chance: number): Message {
  const share = Math.round(100 * chance) / 100;
  if (share === 0) return msg('slight');
  return share === 1 ? msg('very high') : msg('about {share, number, percent}', { share });
}

/** A count while the words are few enough to picture, and a percentage after that. */
export function portion(some: number, words: number): number | Message {
  return words < 100 ? some : percent(some / words);
}
