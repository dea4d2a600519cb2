// Finding text whatever its case and accents. Neither database can do that for every script without an
// extension or a particular locale, so each letter of the search becomes the set of its forms: [eEéÉ…].
import { raw, sqltag, type Sql } from '@prisma/client/runtime/client';
import type { Provider } from './provider.ts';

/** What people type for characters that Unicode does not take apart. */
const TYPED_AS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', '’': "'" };
const LIGATURES = { ß: 'ss', ẞ: 'ss', æ: 'ae', Æ: 'ae', œ: 'oe', Œ: 'oe' };
/** Every accented letter is below this, and the cases of all but a few scripts. */
const LAST_WITH_FORMS = 0x2dff;

function plainFormOf(character: string): string {
  const bare = character.normalize('NFD').replace(/(?<=.)[\u0300-\u036f]/gu, '');
  // By way of the capital, so that ς meets σ, and ı meets i.
  const small = bare.toUpperCase().toLowerCase().normalize('NFC');
  return TYPED_AS[small] ?? ([...small].length === 1 ? small : character);
}

let forms: Map<string, string> | undefined;

function formsOf(plain: string): string | undefined {
  if (!forms) {
    forms = new Map();
    for (let code = 0x20; code <= LAST_WITH_FORMS; code++) {
      const character = String.fromCodePoint(code);
      if (!/[\p{L}'’]/u.test(character)) continue;
      const key = plainFormOf(character);
      forms.set(key, (forms.get(key) ?? '') + character);
    }
  }
  return forms.get(plain);
}

/** Whether a column holds this text. No character of it is a wildcard. */
export function contains(provider: Provider, column: 'name' | 'email', text: string): Sql {
  const stored = raw(`"${column}"`);
  let [typed, spelledOut] = [text.normalize('NFC'), stored];
  for (const [ligature, letters] of Object.entries(LIGATURES)) {
    typed = typed.replaceAll(ligature, letters);
    spelledOut = sqltag`replace(${spelledOut}, ${ligature}, ${letters})`;
  }
  const plain = [...typed].map(plainFormOf);
  const pattern = (special: RegExp, escaped: string): string =>
    plain
      .map((each) => (formsOf(each) ? `[${formsOf(each)}]` : each.replace(special, escaped)))
      .join('');

  const [place, matches] =
    provider === 'sqlite'
      ? [
          sqltag`instr(lower(${stored}), ${plain.join('')})`,
          sqltag`${spelledOut} GLOB ${`*${pattern(/[*?[]/, '[$&]')}*`}`,
        ]
      : [
          sqltag`strpos(lower(${stored} COLLATE "C"), ${plain.join('')})`,
          sqltag`${spelledOut} ~ ${pattern(/[$()*+.?[\\\]^{|}]/, '\\$&')}`,
        ];
  // The sets are slow, and text that is all ASCII has no need of them.
  return sqltag`(${place} > 0 OR octet_length(${stored}) > length(${stored}) AND ${matches})`;
}
