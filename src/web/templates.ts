import { readFileSync } from 'node:fs';
import ejs from 'ejs';
import { defaultPack } from '../core/packs.ts';
import { meaningPath } from '../engine/meanings.ts';
import { msg, type Message } from '../engine/message.ts';
import { packagePath } from '../paths.ts';
import { isMessage, Markup, tag, type Language, type Tag } from './language.ts';
import type { Part } from './page.ts';
import { define, defineTag } from './word-links.ts';

/**
 * Draws the templates under `views`. Each sees its own model and the helpers here, and nothing of
 * the template that includes it. `<%= … %>` words a message, and escapes all that it prints.
 */
export class Templates {
  readonly #compiled = new Map<string, ejs.TemplateFunction>();
  readonly #helpers: object;
  readonly #define: Tag;

  /** Tests pass `guard`, to wrap each model so that reading a field which it lacks throws. */
  constructor(
    readonly language: Language,
    helpers: { url?: (path: string) => string } = {},
    private readonly guard: (model: object) => object = (model) => model,
  ) {
    const { url = (path: string) => path } = helpers;
    this.#define = defineTag(url);
    this.#helpers = {
      ...helpers,
      url,
      meaningPath: (word: string) => meaningPath(word, defaultPack),
      define,
      pageLanguage: language.code,
      msg,
      tag,
      link: (href: string) => tag('a', { href }),
      markup: (html: string) => new Markup(html),
      figure: (value: number) => language.figure(value),
      draw: (part: Part | null) => (part ? this.draw(part.template, part.model) : ''),
      include: (name: string, model?: object) => this.draw(name, model),
    };
  }

  /** `name` is a path under `views`, without ".ejs". */
  draw(name: string, model: object = {}): string {
    const template = this.#compiled.get(name) ?? this.#compile(name);
    return template({ ...this.#helpers, ...this.guard(model) });
  }

  #compile(name: string): ejs.TemplateFunction {
    const filename = packagePath(`views/${name}.ejs`);
    const template = ejs.compile(readFileSync(filename, 'utf8'), {
      filename,
      // Indentation is for whoever reads the template. A page is lighter without it.
      rmWhitespace: true,
      escape: (value: string | Message | null) =>
        isMessage(value) ? this.language.html(value, this.#define) : ejs.escapeXML(value),
    });
    this.#compiled.set(name, template);
    return template;
  }
}
