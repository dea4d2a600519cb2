import ejs from 'ejs';
import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import type { Message } from '../engine/message.ts';

/** HTML that may go into a page as it is. Everything else is escaped. */
export class Markup {
  constructor(readonly html: string) {}
}

/** The argument for a tag in a message, as in "Please <login>log in</login>." */
export type Tag = (contents: (string | Markup)[]) => Markup;

export const toHtml = (part: string | Markup): string =>
  part instanceof Markup ? part.html : ejs.escapeXML(part);

export function tag(name: string, attributes: Record<string, string> = {}): Tag {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${ejs.escapeXML(value)}"`,
  );
  return (contents) =>
    new Markup(`<${name}${pairs.join('')}>${contents.map(toHtml).join('')}</${name}>`);
}

/** The tags that any message may use without an argument. */
const TAGS = {
  b: tag('strong'),
  i: tag('em'),
  code: tag('code'),
  bdi: tag('bdi'),
  unseen: tag('span', { class: 'unseen' }),
  // Only a page knows the way to a word's meaning. Anywhere else it is plain text.
  define: joined,
};

type Tags = typeof TAGS;

/** A day is passed as the time of its midnight in UTC. */
const FORMATS = {
  date: {
    medium: { timeZone: 'UTC' },
    month: { month: 'short', timeZone: 'UTC' },
    monthOfYear: { month: 'long', year: 'numeric', timeZone: 'UTC' },
    weekday: { weekday: 'short', timeZone: 'UTC' },
  },
} as const;

type Source = ConstructorParameters<typeof IntlMessageFormat>[0];
type Parts = (string | Markup)[];

function oncePer<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value);
}

/** One set for all of a language's messages. The library's own would make a set for each. */
function formattersFor(locale: string): Formatters {
  const numbers = oncePer((style?: object) => new Intl.NumberFormat(locale, style));
  const dates = oncePer((style?: object) => new Intl.DateTimeFormat(locale, style));
  const plurals = oncePer((type?: Intl.PluralRuleType) => new Intl.PluralRules(locale, { type }));
  return {
    getNumberFormat: (_, style) => numbers(style),
    getDateTimeFormat: (_, style) => dates(style),
    getPluralRules: (_, options) => plurals(options?.type),
  };
}

export function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'english' in value;
}

function namesLanguage(value: unknown): value is { language: string } {
  return typeof value === 'object' && value !== null && 'language' in value;
}

/** Words messages for one language. `translate` gives what stands for a message's English. */
export class Language {
  /** For a page's `lang`: "en" for the locale "en-GB". */
  readonly code: string;
  readonly #formats = new Map<string, IntlMessageFormat>();
  /** Most of a page's messages have no arguments, and always come out the same. */
  readonly #fixed = new Map<string, string>();
  readonly #formatters: Formatters;
  readonly #lists: Intl.ListFormat;
  readonly #numbers: Intl.NumberFormat;
  readonly #languages: Intl.DisplayNames;

  constructor(
    readonly locale: string,
    private readonly translate: (english: string) => Source = (english) => english,
  ) {
    this.code = new Intl.Locale(locale).language;
    this.#formatters = formattersFor(locale);
    this.#lists = new Intl.ListFormat(locale);
    this.#numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
    this.#languages = new Intl.DisplayNames(locale, { type: 'language' });
  }

  /** For a page. A string is escaped, and a message is worded and escaped. `define` draws that tag. */
  html(value: string | Message, define: Tags['define'] = TAGS.define): string {
    const fixed = isMessage(value) && !value.args && !value.english.includes('<define>');
    const html =
      (fixed ? this.#fixed.get(value.english) : undefined) ??
      this.#parts(value, { ...TAGS, define })
        .map(toHtml)
        .join('');
    if (fixed) this.#fixed.set(value.english, html);
    return html;
  }

  /** For an e-mail, or anything else that is not HTML. The message has no tags. */
  text(value: string | Message): string {
    return this.#parts(value, TAGS)
      .map((part) => (part instanceof Markup ? part.html : part))
      .join('');
  }

  /** 1234.56 → "1,234.6" */
  figure(value: number): string {
    return this.#numbers.format(value);
  }

  #parts(value: string | Message, tags: Tags): Parts {
    if (!isMessage(value)) return [value];
    const values: Record<string, unknown> = value.english.includes('<') ? { ...tags } : {};
    for (const [name, argument] of Object.entries(value.args ?? {}))
      values[name] = this.#argument(argument, tags);
    const parts = this.#format(value.english).format(values);
    return (Array.isArray(parts) ? parts : [parts]) as Parts;
  }

  #argument(argument: unknown, tags: Tags): unknown {
    if (isMessage(argument)) return joined(this.#parts(argument, tags));
    if (namesLanguage(argument)) return this.#languages.of(argument.language);
    if (!Array.isArray(argument)) return argument;
    const items = argument.map((item) => this.#argument(item, tags) as string | number | Markup);
    // The word for "and" can depend on the item after it, as in Spanish: "Ana e Isabel".
    const texts = items.map(
      (item) => (item instanceof Markup ? item.html.replace(/<.*?>/g, '') : String(item)) || '-',
    );
    let next = 0;
    return joined(
      this.#lists.formatToParts(texts).map(({ type, value }) => {
        const item = type === 'element' ? items[next++] : value;
        return item instanceof Markup ? item : String(item);
      }),
    );
  }

  #format(english: string): IntlMessageFormat {
    const format =
      this.#formats.get(english) ??
      new IntlMessageFormat(this.translate(english), this.locale, FORMATS, {
        formatters: this.#formatters,
      });
    this.#formats.set(english, format);
    return format;
  }
}

/** Stays plain text unless it holds a tag. */
function joined(parts: Parts): string | Markup {
  return parts.every((part) => typeof part === 'string')
    ? parts.join('')
    : new Markup(parts.map(toHtml).join(''));
}

export const englishLanguage = new Language('en-GB');
