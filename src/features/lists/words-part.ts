// A list's entries as they were understood, with whatever deserves a second look.
import type { Entry } from '../../engine/entry.ts';
import { msg, type Message } from '../../engine/message.ts';
import { template, type Part } from '../../web/page.ts';
import { fitOf, givesItselfAway, LIST_GAMES, nameOf } from './fit.ts';
import { likelyLanguage } from './likely-language.ts';
import type { WordList } from './lists.ts';

const MOST_UNBOXED = 30;

const SPOILER = msg('The clue gives the answer away.');
const ONE_PHRASE = msg('Read as one phrase. If these are separate words, give each its own line.');
const TWO_COLUMNS = msg(
  'The second word on each line is read as a clue. If they are all words to find, edit the list and give each its own line.',
);

const wordsPart = template<{
  heading: Message;
  editPath: string | null;
  /** What holds for every entry, and so is said once. */
  notes: Message[];
  hasClues: boolean;
  /** A long list scrolls in its own box, so that the games stay in reach. */
  long: boolean;
  rows: (Entry & { notes: Message[] })[];
}>('lists/words');

interface Notes {
  general: Message[];
  byEntry: Map<Entry, Message[]>;
}

const isOneWord = (text: string): boolean => /^\p{L}\S*$/u.test(text);

function doubtAboutLanguage(list: WordList): Message | null {
  const likely = likelyLanguage(list);
  if (!likely) return null;
  return msg(
    'The list’s language is <b>{chosen}</b>, but these words suggest <b>{likely}</b>. That choice decides the keys, how accents are played and which words the coach knows. To change it, edit the list.',
    { chosen: { language: list.language }, likely: { language: likely } },
  );
}

function doubtsAbout(list: WordList): Notes {
  const { entries, pack } = list;
  const single = entries.filter(({ text }) => isOneWord(text));
  const pairs = single.filter(({ clue }) => isOneWord(clue)).length;
  // The second column may be one short.
  const twoColumns = pairs >= Math.max(2, entries.length - 1);
  const phraseStandsOut = single.length >= (entries.length - 1) * 0.75;
  const notesOn = (entry: Entry): Message[] => [
    ...(givesItselfAway(entry, pack) ? [SPOILER] : []),
    ...(phraseStandsOut && !entry.clue && entry.text.split(' ').length > 2 ? [ONE_PHRASE] : []),
  ];
  return {
    general: [doubtAboutLanguage(list) ?? [], twoColumns ? TWO_COLUMNS : []].flat(),
    byEntry: new Map(entries.map((entry) => [entry, notesOn(entry)])),
  };
}

function noteWhatIsLeftOut(list: WordList, { general, byEntry }: Notes): void {
  for (const definition of LIST_GAMES) {
    const { fit, unfit } = fitOf(list, definition);
    const game = nameOf({ definition, evil: false });
    const said = unfit.map(({ entry, reason }) => ({
      entry,
      note: msg('Left out of {game}. {reason}', { game, reason }),
    }));
    const alike = new Set(unfit.map(({ reason }) => JSON.stringify(reason))).size === 1;
    if (fit.length === 0 && alike && said[0]) general.push(said[0].note);
    else for (const { entry, note } of said) byEntry.get(entry)?.push(note);
  }
}

/** `editPath` is null for anyone but its owner. `leftOut` adds what each game must leave out. */
export function wordsOf(
  list: WordList,
  { editPath, leftOut }: { editPath: string | null; leftOut: boolean },
): Part {
  const { entries } = list;
  const notes = doubtsAbout(list);
  if (leftOut) noteWhatIsLeftOut(list, notes);
  const long = entries.length > MOST_UNBOXED;
  const noted = [...notes.byEntry.values()].filter((each) => each.length > 0).length;
  if (long && noted > 0)
    notes.general.push(
      msg('{noted, plural, one {One word below has} other {# words below have}} a note.', {
        noted,
      }),
    );
  return wordsPart({
    heading: editPath ? msg('Your words') : msg('The words'),
    editPath,
    notes: notes.general,
    long,
    hasClues: entries.some(({ clue }) => clue !== ''),
    rows: entries.map((entry) => ({ ...entry, notes: notes.byEntry.get(entry) ?? [] })),
  });
}
