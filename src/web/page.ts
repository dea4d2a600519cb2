import type { Message } from '../engine/message.ts';
import type { Pack } from '../engine/pack.ts';

/** A template, with the model to draw it from. Another template draws it with `draw(part)`. */
export interface Part {
  template: string;
  model: object;
  /** Gives the pack whose words it shows, if not that of the part around it. It is no part of a model. */
  pack?: () => Pack;
}

/** Within this part, words have that pack's accents, meanings and `lang`. */
export function inPack(pack: Pack, part: Part): Part {
  return { ...part, pack: () => pack };
}

/** Ties a file under `views` to the type of its model. */
export function template<Model extends object>(name: string): (model: Model) => Part {
  return (model) => ({ template: name, model });
}

/** What a chat app shows for a link to the page. */
export interface Preview {
  title: Message;
  text: Message;
  path: string;
}

export interface Page {
  /** Null for the home page. */
  title: Message | null;
  main: Part;
  /** Whether the script changes it in place, and keeps the scroll and the focus. */
  inPlace?: boolean;
  /** Whether it has the window to itself, without the site's menu and footer. */
  bare?: boolean;
  /** Whether search engines should leave it out. */
  unlisted?: boolean;
  /** Where to come back to from logging in or signing up, if not to this page. */
  resumeAt?: string;
  /** Without this, a chat app shows the page's title and the site's blurb. */
  preview?: Preview;
  /** The viewer's day, if the page depends on it. Where that was a guess, the script checks it. */
  day?: string;
}

/** Like every path in a model, it lacks BASE_URL's sub-path, which the template's `url` adds. */
export interface Link {
  label: Message;
  path: string;
}

export type Query = Record<string, string | number | undefined>;

/** Adds to any query that the path has, and leaves out the fields that have no value. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    value === undefined || value === '' ? [] : [[name, String(value)]],
  );
  if (given.length === 0) return path;
  return `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams(given).toString()}`;
}
