// Everything said to a player is a message: English in ICU MessageFormat, and its arguments. Only the
// web layer words one, so a message can be stored, and shown later in any language.

/**
 * A string is shown as it is: a person's name, a word, a move. It is never English of our own.
 * A list is worded as "A, B and C", and `{ language: 'es' }` as the reader's word for Spanish.
 */
export type Argument = string | number | Message | { language: string } | readonly Argument[];

export interface Message {
  english: string;
  args?: Readonly<Record<string, Argument>>;
}

/** What a seat is called: a name that someone typed, or one of ours, such as "Guest". */
export type Name = string | Message;

/** `english` is a literal, and a whole sentence or label. See docs/messages.md. */
export function msg(english: string, args?: Message['args']): Message {
  return args ? { english, args } : { english };
}

/** Whole sentences, one after another. Any that is null is left out. */
export function sentences(first: Message, ...more: (Message | null)[]): Message {
  return more.reduce<Message>(
    (before, after) => (after ? msg('{before} {after}', { before, after }) : before),
    first,
  );
}
