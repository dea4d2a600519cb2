import type { Inflection, PartOfSpeech } from '../../src/content/english/meanings.ts';
import { regularForms } from '../words/patterns.ts';
import { readLines } from './lists.ts';

export type Form = [form: string, inflection: Inflection];

/** Plurals that keep an older or a foreign ending. Those that are not accepted words match nothing. */
const OLD_PLURALS: [RegExp, string][] = [
  [/man$/, 'men'],
  [/child$/, 'children'],
  [/foot$/, 'feet'],
  [/tooth$/, 'teeth'],
  [/(?<=[lr]|ea|oa|oo|ie)f$|(?<=i)fe$/, 'ves'],
  [/(?<=..[sx])is$/, 'es'],
  [/(?<=....)us$/, 'i'],
  [/(?<=....)um$/, 'a'],
  [/(?<=...)a$/, 'ae'],
  [/(?<=...)[ei]x$/, 'ices'],
  [/eau$/, 'eaux'],
  [/ch$/, 'chs'],
];

/** By part of speech and base. Each form takes the place of the regular one, unless that is listed too. */
const irregular = new Map<string, Form[]>();
for (const line of readLines('irregular')) {
  const [part, base, ...columns] = line.split(' ');
  const inflections: Inflection[] =
    part === 'n'
      ? ['plural']
      : part === 'v'
        ? ['past', 'participle']
        : ['comparative', 'superlative'];
  const forms = inflections.flatMap((inflection, index) =>
    (columns[index]?.split('/') ?? []).map((form): Form => [form, inflection]),
  );
  irregular.set(`${part} ${base}`, forms);
}

export const isIrregular = (form: string, base: string, part: PartOfSpeech): boolean =>
  irregular.get(`${part.charAt(0)} ${base}`)?.some(([each]) => each === form) ?? false;

export function formsOf(base: string, part: PartOfSpeech): Form[] {
  const listed = irregular.get(`${part.charAt(0)} ${base}`) ?? [];
  // A shorter word's regular forms belong to others: "bed" is not the past of "be".
  if (base.length < 3 && !['go', 'do', 'ax', 'ox', 'up'].includes(base)) return listed;
  const regular = [
    ...regularForms(base),
    ...(base.endsWith('c') ? [`${base}ked`, `${base}king`] : []),
    ...(base.endsWith('ie') ? [`${base.slice(0, -2)}ying`] : []),
    ...(/[oy]e$|inge$|age$/.test(base) ? [`${base}ing`] : []),
    ...(/qu[aeiou][^aeiouwxy]$/.test(base)
      ? ['ed', 'ing', ...(base.endsWith('z') ? ['es'] : [])].map(
          (end) => base + base.slice(-1) + end,
        )
      : []),
  ];
  const ending = (end: string, inflection: Inflection, instead = end): Form[] =>
    regular
      .filter((form) => form.endsWith(end))
      .map((form) => [form.slice(0, -end.length) + instead, inflection]);

  if (part === 'noun') {
    const old = OLD_PLURALS.filter(([end]) => end.test(base));
    return [
      ...listed,
      ...ending('s', 'plural'),
      ...old.map(([end, plural]): Form => [base.replace(end, plural), 'plural']),
    ];
  }
  if (part === 'verb') {
    const past = listed.length > 0 ? listed : ending('ed', 'past');
    return [...past, ...ending('s', 'present'), ...ending('ing', 'continuous')];
  }
  if (part !== 'adjective') return [];
  return listed.length > 0
    ? listed
    : [...ending('ed', 'comparative', 'er'), ...ending('ed', 'superlative', 'est')];
}
