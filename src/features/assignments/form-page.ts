// The form that sets an assignment: one face for words, and one for games.
import type { GameDefinition } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { defaultPreset } from '../../engine/setup.ts';
import { games } from '../../games/registry.ts';
import { Form, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, withQuery, type Link, type Page, type Part } from '../../web/page.ts';
import { languageSelect } from '../../web/puzzle-language.ts';
import { clubPath, type ClubSeen } from '../clubs/index.ts';
import { fitOf, LIST_GAMES, wordsOf, type ListSummary, type WordList } from '../lists/index.ts';
import { newAssignmentPath } from './assignments.ts';
import { nameOnWords } from './labels.ts';
import { MOST_GAMES, type Wishes } from './plans.ts';

interface Asked {
  club: ClubSeen;
  wishes: Wishes;
  refusal: Refusal | undefined;
}

interface Choice {
  value: string;
  name: Message;
  blurb: Message;
  checked: boolean;
  disabled: boolean;
  /** The entries that this choice would leave out, and whether they are few enough to show unfolded. */
  unfit: { label: Message; open: boolean; entries: { text: string; reason: Message }[] } | null;
}

interface Fields {
  action: string;
  hidden: HiddenField[];
  name: string;
  legend: Message;
  choices: Choice[];
  choiceError: Message | null;
  more: Part[];
  button: Message;
}

const fieldsPart = template<Fields>('assignments/fields');
const wordsPart = template<{
  club: { name: string; path: string };
  error: Message | null;
  listTitle: string | null;
  fields: Part | null;
  words: Part | null;
  otherLists: { title: string; opening: string; path: string }[];
  hasOtherLeaders: boolean;
  newListPath: string;
  gamesPath: string;
}>('assignments/set-words');
const gamesPart = template<{
  club: { name: string; path: string };
  kind: string;
  error: Message | null;
  kinds: (Link & { current: boolean })[];
  fields: Part;
  wordsPath: string;
}>('assignments/set-games');

const MOST_UNFOLDED = 3;

/** The way to a new list, which leads back to the form with that list chosen. */
export const newListPath = (clubId: string): string =>
  withQuery('/lists/new', { next: newAssignmentPath(clubId) });

export const gamesFormPath = (clubId: string, kind = games[0]?.kind): string =>
  withQuery(newAssignmentPath(clubId), { kind });

export function dueField(form: Form, value: string): Part {
  return form.text({
    name: 'due',
    type: 'date',
    label: msg('Due date (optional)'),
    optional: true,
    value,
  });
}

function termsFields(form: Form, { due, hints }: Wishes): Part[] {
  const choices = [
    { value: 'on', label: msg('On') },
    { value: 'off', label: msg('Off') },
  ];
  return [
    dueField(form, due),
    form.select({
      name: 'hints',
      label: msg('Hints'),
      hint: msg('The report shows who used them.'),
      choices,
      value: hints || 'on',
    }),
  ];
}

function gameChoices(list: WordList, wanted: string): Choice[] {
  const fits = LIST_GAMES.map((game) => ({ game, ...fitOf(list, game) }));
  const playable = fits.filter(({ fit }) => fit.length > 0);
  const chosen = playable.find(({ game }) => game.kind === wanted) ?? playable[0];
  return fits.map(({ game, fit, unfit }) => ({
    value: game.kind,
    name: nameOnWords(game),
    blurb: msg('{count, plural, =0 {Nothing suits this game} one {# word} other {# words}}', {
      count: fit.length,
    }),
    checked: game === chosen?.game,
    disabled: fit.length === 0,
    unfit:
      unfit.length === 0
        ? null
        : {
            label: msg('{game} leaves out {count, number}', {
              game: nameOnWords(game),
              count: unfit.length,
            }),
            open: unfit.length <= MOST_UNFOLDED,
            entries: unfit.map(({ entry, reason }) => ({ text: entry.text, reason })),
          },
  }));
}

/** The way to edit a list, which leads back to the form. */
function editPathOf({ token }: WordList, clubId: string): string {
  const next = withQuery(newAssignmentPath(clubId), { list: token });
  return withQuery(`/lists/${token}/edit`, { next });
}

/** `list` is null if the leader has none. `lists` are their own. */
export function wordsForm(
  { club, wishes, refusal }: Asked,
  list: WordList | null,
  lists: readonly ListSummary[],
  hasOtherLeaders: boolean,
): Page {
  const isOwn = lists.some(({ token }) => token === list?.token);
  const form = new Form(refusal && [refusal]);
  const besideAField = list && ['kind', 'due', 'hints'].includes(refusal?.field ?? '');
  const main = wordsPart({
    club: { name: club.name, path: clubPath(club.id) },
    error: besideAField ? null : (refusal?.reason ?? null),
    listTitle: list?.title ?? null,
    words:
      list && wordsOf(list, { editPath: isOwn ? editPathOf(list, club.id) : null, leftOut: false }),
    hasOtherLeaders,
    fields:
      list &&
      fieldsPart({
        action: `${clubPath(club.id)}/assignments`,
        hidden: hiddenFields({ list: list.token }),
        name: 'kind',
        legend: msg('Play them as'),
        choices: gameChoices(list, wishes.kind),
        choiceError: form.error('kind'),
        more: termsFields(form, wishes),
        button: msg('Set these words'),
      }),
    otherLists: lists
      .filter(({ token }) => token !== list?.token)
      .map(({ token, title, opening }) => ({
        title,
        opening,
        path: withQuery(newAssignmentPath(club.id), { list: token }),
      })),
    newListPath: newListPath(club.id),
    gamesPath: gamesFormPath(club.id),
  });
  return { title: msg('Set some words'), main };
}

function presetChoices(game: GameDefinition, wanted: string): Choice[] {
  const { rules, presetLabels, suggestedPreset = defaultPreset(game) } = game;
  const chosen = Object.hasOwn(rules.presets, wanted) ? wanted : suggestedPreset;
  return Object.entries(presetLabels)
    .filter(([value]) => Object.hasOwn(rules.presets, value))
    .map(([value, { name, blurb }]) => ({
      value,
      name,
      blurb,
      checked: value === chosen,
      disabled: false,
      unfit: null,
    }));
}

export function gamesForm({ club, wishes, refusal }: Asked, game: GameDefinition): Page {
  const form = new Form(refusal && [refusal]);
  const howMany = form.text({
    name: 'games',
    type: 'number',
    label: msg('How many games'),
    hint: msg('From 1 to {most}. Everyone gets the same deals.', { most: MOST_GAMES }),
    value: refusal ? wishes.games : wishes.games || '3',
  });
  const main = gamesPart({
    club: { name: club.name, path: clubPath(club.id) },
    kind: game.kind,
    error: form.error(),
    kinds: games.map(({ kind, name }) => ({
      label: name,
      path: gamesFormPath(club.id, kind),
      current: kind === game.kind,
    })),
    fields: fieldsPart({
      action: `${clubPath(club.id)}/assignments`,
      hidden: hiddenFields({ kind: game.kind }),
      name: 'preset',
      legend: game.name,
      choices: presetChoices(game, wishes.preset),
      choiceError: form.error('preset'),
      more: [
        howMany,
        ...(game.hasLanguage ? [languageSelect(form, wishes.language)] : []),
        ...termsFields(form, wishes),
      ],
      button: msg('Set these games'),
    }),
    wordsPath: newAssignmentPath(club.id),
  });
  return { title: msg('Set some games'), main };
}
