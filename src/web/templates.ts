import { readFileSync } from 'node:fs';
import ejs from 'ejs';
import { defaultPack } from '../core/packs.ts';
import { withAccents } from '../engine/accents.ts';
import { meaningPath } from '../engine/meanings.ts';
import { msg, type Message } from '../engine/message.ts';
import type { Pack } from '../engine/pack.ts';
import { packagePath } from '../paths.ts';
import { isMessage, Markup, tag, type Language, type Tag } from './language.ts';
import type { Part } from './page.ts';
import { define, defineTag, foreignText } from './word-links.ts';

/**
 * Draws the templates under `views`. Each sees its own model and the helpers here, and nothing of
 * the template that includes it. `<%= … %>` words a message, and escapes all that it prints.
 */
export class Templates {
  readonly #compiled = new Map<string, ejs.TemplateFunction>();
  readonly #helpers: object;
  readonly #define: Tag;
  /** That of the part being drawn. Drawing never waits, so no other request can come between. */
  #pack: Pack = defaultPack;

  /** Tests pass `guard`, to wrap each model so that reading a field which it lacks throws. */
  constructor(
    readonly language: Language,
    helpers: { url?: (path: string) => string } = {},
    private readonly guard: (model: object) => object = (model) => model,
  ) {
    const { url = (path: string) => path } = helpers;
    const otherLanguage = (): string | null =>
      this.#pack.language === language.code ? null : this.#pack.language;
    this.#define = defineTag(url, () => this.#pack, otherLanguage);
    this.#helpers = {
      ...helpers,
      url,
      meaningPath: (word: string) => meaningPath(word, this.#pack),
      withAccents: (text: string) => withAccents(text, this.#pack),
      lang: () => (otherLanguage() ? ` lang="${otherLanguage()}"` : ''),
      foreign: (text: string | Message) => foreignText(text, otherLanguage()),
      define,
      pageLanguage: language.code,
      msg,
      tag,
      link: (href: string) => tag('a', { href }),
      markup: (html: string) => new Markup(html),
      figure: (value: number) => language.figure(value),
      draw: (part: Part | null) => (part ? this.drawPart(part) : ''),
      include: (name: string, model?: object) => this.draw(name, model),
    };
  }

  /** `name` is a path under `views`, without ".ejs". */
  draw(name: string, model: object = {}): string {
    const fields = Object.keys(model);
    const key = `${name} ${fields.join()}`;
    const template = this.#compiled.get(key) ?? this.#compile(name, fields);
    this.#compiled.set(key, template);
    return template({ helpers: this.#helpers, model: this.guard(model) });
  }

  drawPart(part: Part): string {
    const around = this.#pack;
    this.#pack = ('pack' in part && part.pack?.()) || around;
    try {
      return this.draw(part.template, part.model);
    } finally {
      this.#pack = around;
    }
  }

  /**
   * EJS would look every name up through `with`, which V8 cannot optimise. So each shape of model has
   * its own compiled template, which declares just that model's fields.
   */
  #compile(name: string, fields: string[]): ejs.TemplateFunction {
    const filename = packagePath(`views/${name}.ejs`);
    const helpers = Object.keys(this.#helpers).filter((helper) => !fields.includes(helper));
    const names = `const { ${helpers.join()} } = locals.helpers, { ${fields.join()} } = locals.model;`;
    return ejs.compile(`<% ${names} { %>${readFileSync(filename, 'utf8').trim()}<% } %>`, {
      filename,
      _with: false,
      // Indentation is for whoever reads the template. A page is lighter without it.
      rmWhitespace: true,
      escape: (value: string | Message | null) =>
        isMessage(value) ? this.language.html(value, this.#define) : ejs.escapeXML(value),
    });
  }
}
