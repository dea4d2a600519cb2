import { load } from 'cheerio/slim';
import { englishLanguage } from '../../src/web/language.ts';
import { Templates } from '../../src/web/templates.ts';
import { strictModel } from './strict-model.ts';
import { pseudoLanguage } from './wording.ts';

const helpers = { url: (path) => path };

export const englishTemplates = new Templates(englishLanguage, helpers, strictModel);
export const pseudoTemplates = new Templates(pseudoLanguage, helpers, strictModel);

/** What a board is given when it is the viewer's turn. */
export const CONTROLS = {
  action: '/games/1/moves',
  turn: 0,
  typed: '',
  error: null,
  draftKey: 'form="typed" formmethod="get" formaction="/games/1"',
};

const SPOKEN = ['aria-label', 'title', 'placeholder', 'alt'];

/** Every word with a small Latin letter in it that a person could read or hear in this HTML. */
export function latinWordsIn(html) {
  const $ = load(html);
  $('script, style, code, kbd, [translate="no"], .meaning [lang]').remove();
  const texts = $('*')
    .toArray()
    .flatMap(({ attribs, children }) => [
      ...children.filter(({ type }) => type === 'text').map(({ data }) => data),
      ...SPOKEN.map((name) => attribs[name] ?? ''),
      /description|title/.test(attribs.name ?? attribs.property ?? '')
        ? (attribs.content ?? '')
        : '',
      ...Object.entries(attribs).flatMap(([name, value]) =>
        name.startsWith('data-say-') ? value : [],
      ),
    ]);
  return [...new Set(texts.join(' ').match(/[A-Za-z]*[a-z][A-Za-z]*/g))];
}
