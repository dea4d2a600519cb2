// What a player's phone says at each stage, when they have no game in hand. None of it reads the whole room.
import type { Core } from '../../core/index.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { Part } from '../../web/page.ts';
import { answerOf } from '../play/index.ts';
import { findPlayer, type NamedPlayer } from './names.ts';
import { podiumOnPhone } from './phone-podium.ts';
import { holderOf } from './players.ts';
import type { Room } from './rooms.ts';
import { teamName } from './sides.ts';

export interface News {
  /** Names it for styles and programs. */
  place: 'in' | 'late' | 'setting' | 'watching' | 'results' | 'podium' | 'removed';
  heading: Message;
  lines: Message[];
  content?: Part | null;
  celebrated?: boolean;
}

export const REMOVED: News = {
  place: 'removed',
  heading: msg('You’re out of the room'),
  lines: [msg('The host has removed you. If that was a mistake, ask them to let you back in.')],
};

export const YOUR_TURN_TO_SET: News = {
  place: 'setting',
  heading: msg('You set the secret!'),
  lines: [msg('The fewer who find it, the more you score. If nobody does, you get nothing.')],
};

const YOU_ARE_IN: News = {
  place: 'in',
  heading: msg('You’re in!'),
  lines: [
    msg('Look for your name on the big screen. The game starts here when the host is ready.'),
  ],
  celebrated: true,
};

function late({ plan, round }: Room): News {
  const line =
    round === plan?.rounds.length
      ? msg('This is the last round, so you play from the next match.')
      : msg('You’re not in this round. You play from the next one.');
  return { place: 'late', heading: msg('You’re in!'), lines: [line] };
}

async function whileSetting({ db }: Core, { token, setterId }: Room): Promise<News> {
  const setter = await findPlayer(db, token, setterId ?? '');
  const line =
    setter && !setter.removed
      ? msg('<b><bdi>{name}</bdi></b> is thinking of a secret for you to find.', {
          name: setter.name,
        })
      : msg('The setter has left. When the clock runs out, Parlour will choose the secret.');
  return { place: 'setting', heading: msg('Get ready…'), lines: [line] };
}

async function whilePlaying(core: Core, room: Room, player: NamedPlayer): Promise<News> {
  if (room.setterId === player.userId) {
    const lines = [msg('Watch them hunt for your secret on the big screen. No hints!')];
    return { place: 'watching', heading: msg('They’re off!'), lines };
  }
  if (player.gameId === null || player.team === null) return late(room);
  const holder = await findPlayer(core.db, room.token, (await holderOf(core, player)) ?? '');
  const line =
    holder && !holder.removed
      ? msg('<b><bdi>{name}</bdi></b> has your team’s controls for this phrase. Help them out!', {
          name: holder.name,
        })
      : msg('Whoever had your team’s controls has left, so your team sits out this phrase.');
  const heading = msg('You’re in {team}', { team: teamName(player.team) });
  return { place: 'watching', heading, lines: [line] };
}

/** From the player's own game if they had one, and otherwise from anyone's. */
async function answerFor({ db, store }: Core, player: NamedPlayer): Promise<Part | null> {
  const where = { token: player.token, gameId: { not: null } };
  const gameId = player.gameId ?? (await db.roomPlayer.findFirst({ where }))?.gameId;
  const game = gameId ? await store.load(gameId) : null;
  if (game?.row.status !== 'over') return null;
  const { definition, referee, state } = game;
  return answerOf(definition, referee.view(state, 0), referee.pack);
}

function standing({ rank, total, team }: NamedPlayer): Message[] {
  if (rank === null || total === 0) return [];
  return [
    team === null
      ? msg(
          'You’re <b>{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}</b>, with {total, plural, one {# point} other {# points}}.',
          { rank, total },
        )
      : msg(
          '{team} is <b>{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}</b>, with {total, plural, one {# point} other {# points}}.',
          { team: teamName(team), rank, total },
        ),
  ];
}

async function afterRound(core: Core, room: Room, player: NamedPlayer): Promise<News> {
  const content = await answerFor(core, player);
  const { points, gameId, userId } = player;
  if (gameId === null && room.setterId !== userId) return { ...late(room), content };
  const heading = msg(
    '{points, plural, =0 {No points this time} one {+# point} other {+# points}}',
    {
      points,
    },
  );
  return { place: 'results', heading, lines: standing(player), content };
}

async function afterMatch(core: Core, room: Room, player: NamedPlayer): Promise<News> {
  const { rank, total, team } = player;
  const content = await podiumOnPhone(core, room, player.userId);
  const next = msg('Stay here for the next game.');
  if (rank === null) return { place: 'podium', heading: msg('You’re in!'), lines: [next], content };
  const won = rank === 1 && total > 0;
  const winner = team === null ? msg('You won!') : msg('Your team won!');
  const heading = won ? winner : msg('That’s the match!');
  return { place: 'podium', heading, lines: [...standing(player), next], content, celebrated: won };
}

export async function newsFor(core: Core, room: Room, player: NamedPlayer): Promise<News> {
  switch (room.stage) {
    case 'lobby':
      return YOU_ARE_IN;
    case 'setting':
      return whileSetting(core, room);
    case 'playing':
      return whilePlaying(core, room, player);
    case 'results':
      return afterRound(core, room, player);
    case 'podium':
      return afterMatch(core, room, player);
  }
}
