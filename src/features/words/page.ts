import type { Inflection, PartOfSpeech, Sense } from '../../content/english/meanings.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { inPack, template, type Link, type Page } from '../../web/page.ts';
import { define } from '../../web/word-links.ts';
import { sensesOf } from './dictionary.ts';

const meaning = template<{
  word: string;
  language: string;
  senses: { part: Message; form: Message | null; gloss: string; example: string | null }[];
  /** Null if there are no senses. */
  source: Message | null;
  wiktionary: string | null;
  /** The words that differ from it only in their accents. */
  lookAlikes: Message[];
  back: Link;
}>('words/meaning');

const PARTS: Record<PartOfSpeech, Message> = {
  noun: msg('noun'),
  verb: msg('verb'),
  adjective: msg('adjective'),
  adverb: msg('adverb'),
  pronoun: msg('pronoun'),
  preposition: msg('preposition'),
  conjunction: msg('conjunction'),
  determiner: msg('determiner'),
  exclamation: msg('exclamation'),
};

const FORMS: Record<Inflection, (base: string) => Message> = {
  plural: (base) => msg('plural of <b>{base}</b>', { base }),
  present: (base) => msg('present of <b>{base}</b>', { base }),
  past: (base) => msg('past of <b>{base}</b>', { base }),
  participle: (base) => msg('past participle of <b>{base}</b>', { base }),
  continuous: (base) => msg('-ing form of <b>{base}</b>', { base }),
  comparative: (base) => msg('more <b>{base}</b>', { base }),
  superlative: (base) => msg('most <b>{base}</b>', { base }),
};

/** A child is not sent to look up a word that the games themselves never say. */
function mayBeNamed(word: string, { words }: Pack): boolean {
  if (words.isBlocked) return !words.isBlocked(word);
  return words.common.includes(word) || words.rare.includes(word);
}

/** The one that was asked for comes first, or else the commonest. Capitals make no other spelling. */
function spellingsOf(word: string, asked: string, { words }: Pack): string[] {
  const all = words.spellingsOf?.(word) ?? [];
  const isLike = (one: string) => (other: string) => one.toLowerCase() === other.toLowerCase();
  const distinct = all.filter((spelling) => all.find(isLike(spelling)) === spelling);
  return [...new Set([...distinct.filter(isLike(asked)), ...distinct])];
}

function sourceOf(senses: Sense[]): Message | null {
  if (senses.length === 0) return null;
  if (senses.every(({ own }) => own)) return msg('Written for Parlour by a language model.');
  return senses.some(({ own }) => own)
    ? msg('Partly from WordNet, © Princeton University, and partly written by a language model.')
    : msg('From WordNet, © Princeton University.');
}

export function meaningPage(
  word: string,
  asked: string,
  pack: Pack,
  cameFrom: string | null,
): Page {
  const { language } = pack;
  const senses = sensesOf(word, language);
  const [spelling, ...others] = spellingsOf(word, asked, pack);
  const shown = spelling ?? word.toUpperCase();
  const main = meaning({
    word: shown,
    language,
    senses: senses.map(({ part, form, gloss, example }) => ({
      part: PARTS[part],
      form: form ? FORMS[form.inflection](form.base.toUpperCase()) : null,
      gloss,
      example: example ?? null,
    })),
    source: sourceOf(senses),
    wiktionary:
      senses.length === 0 && mayBeNamed(word, pack)
        ? `https://${language}.wiktionary.org/wiki/${encodeURIComponent(spelling ?? word)}`
        : null,
    lookAlikes: others.map(define),
    back: cameFrom
      ? { label: msg('Back'), path: cameFrom }
      : { label: msg('Back to the games'), path: '/' },
  });
  return {
    title: msg('The meaning of {word}', { word: shown }),
    main: inPack(pack, main),
    unlisted: true,
  };
}
