import { msg, type Message } from '../../../engine/message.ts';
import { BLANK } from '../letters.ts';
import { SUREST_ESTIMATE } from './guesses.ts';
import type { OpenWord } from './reading.ts';

function wholePercent(chance: number, under: Message, over: Message): Message {
  if (chance === 1) return over;
  const rounded = Math.round(Math.min(chance, SUREST_ESTIMATE) * 100);
  return rounded < 1 ? under : msg('{share, number, percent}', { share: rounded / 100 });
}

/** An estimate is never 0%, and never rounds up past 99%: only what the board proves is over that. */
export function percent(chance: number): Message {
  return wholePercent(chance, msg('under 1%'), msg('over 99%'));
}

/** The same, for a chart. */
export function shortPercent(chance: number): Message {
  return wholePercent(chance, msg('<1%'), msg('>99%'));
}

/** "T _ E", or "5 blanks" */
export function tilesOf({ shown }: OpenWord): string | Message {
  const tiles = [...shown];
  // Narrow spaces that never break keep a row of blanks countable.
  if (tiles.some((tile) => tile !== BLANK)) return tiles.join('\u202f');
  return msg('{blanks, plural, one {# blank} other {# blanks}}', { blanks: tiles.length });
}

/** "word 2" */
export function placeOf({ number, isPart }: OpenWord): Message {
  return isPart ? msg('part of word {number}', { number }) : msg('word {number}', { number });
}

/** "word 2 (T _ E)" */
export function nameOfWord(word: OpenWord): Message {
  return msg('{place} ({tiles})', { place: placeOf(word), tiles: tilesOf(word) });
}
