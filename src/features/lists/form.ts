// The form in which a list is made or edited.
import type { Request } from 'express';
import { findLanguage } from '../../content/languages/index.ts';
import { dayLabel } from '../../core/calendar.ts';
import { can } from '../../core/identity/can.ts';
import { DEFAULT_LANGUAGE } from '../../core/puzzle-languages.ts';
import { msg, type Message } from '../../engine/message.ts';
import { refuse, type Refusal } from '../../engine/result.ts';
import { tidy } from '../../engine/text.ts';
import { Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { languageSelect } from '../../web/puzzle-language.ts';
import { languageOf } from '../../web/render.ts';
import { field, localPath, todayFor } from '../../web/request.ts';
import { LONGEST_TITLE, pathOf, type ListContent, type WordList } from './lists.ts';
import { asWords, lengthOf, readWords, shortened, type Problem } from './text.ts';

export interface Typed {
  title: string;
  words: string;
  language: string;
}

/** Why a form is being sent back. */
export interface Faults {
  refusals: Refusal[];
  problems?: Problem[];
  /** How many entries there are without the lines that have problems. */
  usable?: number;
}

const formPart = template<{
  heading: Message;
  action: string;
  hidden: HiddenField[];
  notice: Message | null;
  error: Message | null;
  words: Part;
  problems: Problem[];
  title: Part;
  language: Part;
  /** The label of the button that leaves out the lines with problems. */
  skip: Message | null;
  needsAccount: boolean;
  cancelPath: string | null;
  /** Whether a club may have been set this list as it was. */
  mayBeSet: boolean;
}>('lists/form');

export function blankForm(req: Request): Typed {
  return {
    title: '',
    words: '',
    language: findLanguage(languageOf(req).code)?.code ?? DEFAULT_LANGUAGE,
  };
}

export function typedIn(req: Request): Typed {
  const language = field(req, 'language') || DEFAULT_LANGUAGE;
  return { title: field(req, 'title'), words: field(req, 'words'), language };
}

export function typedFor(content: ListContent): Typed {
  return { title: content.title, words: asWords(content), language: content.language };
}

/** Players see it, so it is made from none of the words. */
function defaultTitle(req: Request): string {
  const day = dayLabel(todayFor(req, req.app.locals.core.now()));
  return languageOf(req).text(msg('Words for {day}', { day }));
}

function linesAtFault({ length: count }: Problem[]): Message {
  return msg(
    'Nothing is saved yet. {count, plural, one {One line needs} other {# lines need}} a look.',
    { count },
  );
}

const linesIn = (problems: Problem[]): Problem[] => [
  ...new Map(problems.map((each) => [each.number, each])).values(),
];

export function readForm(req: Request): ListContent | Faults {
  const typed = typedIn(req);
  const language = findLanguage(typed.language)?.code;
  if (!language) return { refusals: [refuse(msg('Choose one of these languages.'), 'language')] };
  const reading = readWords(typed.words, language);
  if (!reading.ok) return { refusals: [reading] };

  const { heading, entries, problems } = reading.value;
  const title = tidy(typed.title.replace(/\p{Cc}/gu, ' '));
  const skipping = field(req, 'skip') !== '' && entries.length > 0;
  const refusals: Refusal[] = [];
  if (problems.length > 0 && !skipping)
    refusals.push(refuse(linesAtFault(linesIn(problems)), 'words'));
  else if (entries.length === 0)
    refusals.push(refuse(msg('Type or paste at least one word.'), 'words'));
  if (lengthOf(title) > LONGEST_TITLE) {
    const reason = msg('A title has at most {most} characters.', { most: LONGEST_TITLE });
    refusals.push(refuse(reason, 'title'));
  }
  if (refusals.length > 0) return { refusals, problems, usable: entries.length };
  const given = title || shortened(heading, LONGEST_TITLE);
  return { title: given || defaultTitle(req), language, entries };
}

interface Purpose {
  /** The list being edited, and the edition that the form began with. */
  editing?: { list: WordList; edition: number };
  next?: string;
  notice?: Message;
}

export function formPage(
  req: Request,
  typed: Typed,
  { editing, next, notice }: Purpose,
  { refusals, problems = [], usable = 0 }: Faults = { refusals: [] },
): Page {
  const form = new Form(refusals);
  const back = localPath(next ?? '');
  const heading = editing ? msg('Edit your list') : msg('Make a list');
  const main = formPart({
    heading,
    action: editing ? `${pathOf(editing.list)}/edit` : '/lists',
    hidden: hiddenFields(editing ? { edition: String(editing.edition), next } : { next }),
    notice: notice ?? null,
    error: form.error(),
    words: form.textarea({
      name: 'words',
      label: msg('Words or phrases'),
      hint: msg(
        'One a line, or paste them from a document or a spreadsheet. A clue can follow a dash: “otter - it swims in rivers”.',
      ),
      value: typed.words,
    }),
    problems,
    title: form.text({
      name: 'title',
      label: msg('Title (optional)'),
      optional: true,
      value: typed.title,
    }),
    language: languageSelect(form, typed.language),
    skip:
      problems.length > 0 && usable > 0
        ? msg('Save without {count, plural, one {that one} other {those #}}', {
            count: problems.length,
          })
        : null,
    needsAccount: can(req.user, 'sign up'),
    mayBeSet: Boolean(editing && req.user?.inClub),
    cancelPath: editing ? (back === '/' ? pathOf(editing.list) : back) : null,
  });
  return { title: heading, main };
}
