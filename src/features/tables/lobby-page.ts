import type { Request } from 'express';
import { can } from '../../core/identity/can.ts';
import { shownName } from '../../core/identity/names.ts';
import { namesOfSeats } from '../../core/play/rows.ts';
import { newId } from '../../db/ids.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { at, type Refusal } from '../../engine/result.ts';
import { copyable, Form } from '../../web/forms.ts';
import { guestNameField } from '../../web/identity.ts';
import { template, withQuery, type Page, type Part } from '../../web/page.ts';
import { absoluteUrl, siteName } from '../../web/render.ts';
import { reportLink } from '../../web/report-link.ts';
import { field } from '../../web/request.ts';
import { howToPlay, lid, presetInLanguage } from '../play/index.ts';
import { LOBBY_DAYS } from './lobbies.ts';
import { computersAt, seatNames, type Lobby } from './lobby.ts';
import { PACES } from './paces.ts';
import { CHECK_IN_SECONDS } from './presence.ts';

const begunPart = template<{ kind: string; lid: Part; loginPath: string | null }>('tables/begun');
const lobbyPart = template<{
  kind: string;
  path: string;
  lid: Part;
  /** Whether the viewer is in the lobby. */
  joined: boolean;
  linkField: Part;
  days: number;
  checkInSeconds: number;
  members: ({ number: number; place: number; name: Name } & Record<
    'host' | 'own' | 'away' | 'removable',
    boolean
  >)[];
  freePlaces: number;
  computers: Message[];
  error: Message | null;
  shutOut: boolean;
  /** Said to any user who could join, since the host may just have removed them. */
  unseated: boolean;
  /** Whether starting now would seat someone who is away. */
  anyAway: boolean;
  /** Whether there is anything for the viewer to send: joining, a name or the start. */
  hasForm: boolean;
  /** Tells a visitor's second go at joining from someone else's first. */
  ticket: string | null;
  nameField: Part | null;
  /** Only the host has it. */
  paceField: Part | null;
  /** The host, for everyone else who has joined. */
  awaited: Name | null;
  howToPlay: Part;
  report: Part | null;
}>('tables/lobby');

function ledeOf(req: Request, { definition, choice, language, places }: Lobby): Message {
  const preset = presetInLanguage(req, definition, { ...choice, language });
  return places === 2
    ? msg('{preset}, for two people.', { preset })
    : msg('{preset}, for up to {places} people.', { preset, places });
}

function paceField(form: Form, { idleMinutes }: Lobby): Part {
  return form.select({
    name: 'minutes',
    label: msg('Time for each move'),
    hint: msg('After that, the others may go on without the player.'),
    choices: PACES.map(({ minutes, label }) => ({ value: String(minutes), label })),
    value: String(idleMinutes),
  });
}

function waitingRoom(req: Request, lobby: Lobby, heading: Part, form: Form): Part {
  const path = `/tables/${lobby.token}`;
  const hosting = can(req.user, 'host', lobby);
  // As they will be at the table.
  const numbered = seatNames(lobby.members);
  const names = namesOfSeats(
    lobby.members.map(({ name }, index) => ({
      role: 'player',
      name: numbered[index] ?? null,
      userName: name,
    })),
  );
  const members = lobby.members.map(({ id, place, away }, index) => ({
    number: index + 1,
    place,
    name: at(names, index),
    host: id === lobby.hostId,
    own: id === req.user?.id,
    away,
    removable: hosting && id !== lobby.hostId,
  }));
  const joined = members.some(({ own }) => own);
  // Someone who has not been heard from may be this very visitor, whose answer was lost.
  const shutOut = !joined && lobby.members.filter(({ unheard }) => !unheard).length >= lobby.places;
  const nameField = guestNameField(req, form);
  return lobbyPart({
    kind: lobby.definition.kind,
    path,
    lid: heading,
    joined,
    linkField: copyable(
      'link',
      can(req.user, 'see strangers')
        ? msg('Invite friends with this link')
        : msg('Invite people from your club with this link'),
      absoluteUrl(req, path),
    ),
    days: LOBBY_DAYS,
    members,
    checkInSeconds: CHECK_IN_SECONDS,
    freePlaces: lobby.places - members.length,
    computers: computersAt(lobby),
    error: form.error(),
    shutOut,
    unseated: !!req.user && !joined && !shutOut,
    anyAway: members.some(({ away }) => away),
    hasForm: joined ? hosting || nameField !== null : !shutOut,
    ticket: req.user ? null : field(req, 'ticket') || newId(),
    nameField,
    paceField: hosting ? paceField(form, lobby) : null,
    awaited: joined && !hosting ? (members.find(({ host }) => host)?.name ?? null) : null,
    howToPlay: howToPlay(lobby.definition, lobby.choice.preset),
    report: reportLink(
      req,
      path,
      lobby.members.map(({ id }, index) => ({ userId: id, name: at(names, index) })),
    ),
  });
}

export function lobbyPage(req: Request, lobby: Lobby, refusal?: Refusal): Page {
  const { kind, name: game } = lobby.definition;
  const path = `/tables/${lobby.token}`;
  const title = msg('{game} table', { game });
  const heading = lid(lobby.definition, title, ledeOf(req, lobby));
  const loginPath = can(req.user, 'sign up') ? withQuery('/login', { next: path }) : null;
  const [host] = lobby.members;
  return {
    title,
    main: lobby.gameId
      ? begunPart({ kind, lid: heading, loginPath })
      : waitingRoom(req, lobby, heading, new Form(refusal && [refusal])),
    inPlace: true,
    unlisted: true,
    preview: {
      title: host
        ? msg('Join {host} for {game}', { host: shownName(host.name), game })
        : msg('Join {game}', { game }),
      text: msg('A live table on {site}. No account needed.', { site: siteName(req) }),
      path,
    },
  };
}
