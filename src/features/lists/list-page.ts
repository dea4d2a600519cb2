// A list's own page. Only its owner's has any entry that the viewer has not finished.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import { copyable, hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { absoluteUrl } from '../../web/render.ts';
import { emblemOf } from '../play/index.ts';
import { LIST_GAMES, nameOf, type Offer } from './fit.ts';
import { pathOf, type WordList } from './lists.ts';
import { isOver, lengthOfRun, offersTo, type Played, type Run } from './runs.ts';
import { wordsOf } from './words-part.ts';

interface Button {
  label: Message;
  again: string;
  primary: boolean;
}

const listPart = template<{
  title: string;
  count: Message;
  error: Message | null;
  added: Part[];
  words: Part | null;
  linkField: Part | null;
  offers: Part[];
  tools: Part | null;
}>('lists/list');
const offerPart = template<{
  id: string;
  kind: string;
  emblem: Part;
  name: Message;
  standing: Message;
  progress: { done: number; total: number } | null;
  action: string;
  fields: HiddenField[];
  buttons: Button[];
  summary: Played[];
}>('lists/offer');
const toolsPart = template<{ path: string }>('lists/tools');

export const countLabel = (count: number): Message =>
  msg('{count, plural, one {# word} other {# words}}', { count });

/** The fields that ask for an offer's next game. */
export const fieldsOf = ({ definition: { kind }, evil }: Offer): Record<string, string> =>
  evil ? { kind, preset: 'evil' } : { kind };

function standingIn(run: Run | null, offer: Offer, { entries: all }: WordList): Message {
  if (!run) {
    const { length: count } = offer.entries;
    const plays =
      count === all.length
        ? msg('{count, plural, one {# word} other {# words}} to find.', { count })
        : msg('Plays {count} of the {all} words.', { count, all: all.length });
    return sentences(plays, offer.evil ? msg('It swaps words to dodge your guesses.') : null);
  }
  const total = lengthOfRun(run);
  if (!isOver(run)) return msg('{done} of {total} played.', { done: run.played.length, total });
  return msg(
    '{misses, plural, =0 {You solved {solved} of {total}.} one {You solved {solved} of {total}, with # wrong guess.} other {You solved {solved} of {total}, with # wrong guesses.}}',
    {
      total,
      solved: run.played.filter(({ solved }) => solved).length,
      misses: run.played.reduce((sum, { misses }) => sum + misses, 0),
    },
  );
}

function buttonsFor(run: Run | null, game: Message, leads: boolean): Button[] {
  if (!run)
    return [{ label: msg('Play<unseen> {game}</unseen>', { game }), again: '', primary: leads }];
  if (!isOver(run)) {
    const label = msg('Carry on<unseen> with {game}</unseen>', { game });
    return [{ label, again: 'no', primary: leads }];
  }
  const missed = run.played.filter(({ solved }) => !solved).length;
  const all = { label: msg('Play them all again'), again: '', primary: leads && missed === 0 };
  const label = msg('Play the {missed, plural, one {one} other {#}} you missed', { missed });
  return missed > 0 ? [{ label, again: 'missed', primary: leads }, all] : [all];
}

/** The one that was begun last comes first. */
async function offersFor(core: Core, req: Request, list: WordList): Promise<Part[]> {
  const userId = req.user?.id;
  const found = [];
  for (const definition of LIST_GAMES)
    found.push(...(await offersTo(core, userId, list, definition)));
  found.sort((a, b) => (b.run?.number ?? 0) - (a.run?.number ?? 0));
  return found.map(({ offer, run }, place) =>
    offerPart({
      id: anchorOf(offer),
      kind: offer.definition.kind,
      emblem: emblemOf(offer.definition, !offer.evil),
      name: nameOf(offer),
      standing: standingIn(run, offer, list),
      progress: run && !isOver(run) ? { done: run.played.length, total: lengthOfRun(run) } : null,
      action: `${pathOf(list)}/play`,
      fields: hiddenFields(fieldsOf(offer)),
      buttons: buttonsFor(run, nameOf(offer), place === 0 && userId !== list.ownerId),
      summary: run && isOver(run) ? run.played : [],
    }),
  );
}

export const anchorOf = (offer: Offer): string => Object.values(fieldsOf(offer)).join('-');

async function addedTo(req: Request, list: WordList): Promise<Part[]> {
  const added: Part[] = [];
  for (const feature of req.app.locals.features) {
    const part = await feature.onListPage?.(req, list);
    if (part) added.push(part);
  }
  return added;
}

function ownersParts(req: Request, list: WordList) {
  const path = pathOf(list);
  const label = msg('Anyone with this link can play, and sees no answer early');
  return {
    linkField: copyable('link', label, absoluteUrl(req, path)),
    words: wordsOf(list, { editPath: `${path}/edit`, leftOut: true }),
    tools: toolsPart({ path }),
  };
}

export async function listPage(
  core: Core,
  req: Request,
  list: WordList,
  error: Message | null = null,
): Promise<Page> {
  const count = countLabel(list.entries.length);
  const parts =
    req.user?.id === list.ownerId
      ? ownersParts(req, list)
      : { linkField: null, words: null, tools: null };
  const added = await addedTo(req, list);
  const offers = await offersFor(core, req, list);
  const title = msg('{title}', { title: list.title });
  const text = msg('{count} to play as a game.', { count });
  return {
    title,
    main: listPart({ ...parts, title: list.title, count, error, added, offers }),
    unlisted: true,
    preview: { title, text, path: pathOf(list) },
  };
}
