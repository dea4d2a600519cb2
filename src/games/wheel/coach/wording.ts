import { msg, type Message } from '../../../engine/message.ts';
import { BLANK } from '../letters.ts';
import type { OpenWord } from './reading.ts';

function wholePercent(chance: number, under: Message, over: Message): Message {
  const rounded = Math.round(chance * 100);
  if (rounded < 1) return under;
  return rounded > 99 ? over : msg('{share, number, percent}', { share: rounded / 100 });
}

/** Every chance is an estimate, so none is ever 0% or 100%. */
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

/** "word 2 (T _ E)" */
export function nameOfWord(word: OpenWord): Message {
  return msg('word {number} ({tiles})', { number: word.number, tiles: tilesOf(word) });
}
