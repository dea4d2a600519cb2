// A player's phone, whenever they have no game in hand.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import type { Message, Name } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { template, type Page } from '../../web/page.ts';
import { gameOfRound } from './deals.ts';
import type { NamedPlayer } from './names.ts';
import { phoneFrame, type PhoneFrame } from './phone-frame.ts';
import { newsFor, REMOVED, YOUR_TURN_TO_SET, type News } from './phone-news.ts';
import { nameInRoom } from './plan.ts';
import type { Room } from './rooms.ts';
import { secretPart } from './setter.ts';

const phone = template<
  PhoneFrame &
    Required<News> & {
      step: number;
      name: Name;
      game: { kind: string; name: Message } | null;
      paused: boolean;
      mayLeave: boolean;
    }
>('rooms/phone');

export async function phonePage(
  core: Core,
  req: Request,
  room: Room,
  player: NamedPlayer,
  refusal?: Refusal,
): Promise<Page> {
  const { stage, step, plan, round, setterId, pausedLeft } = room;
  const { name, removed, userId } = player;
  const game = plan && stage !== 'podium' && !removed ? gameOfRound({ plan, round }) : null;
  const form =
    game && stage === 'setting' && setterId === userId && secretPart(req, room, game, refusal);

  let news = REMOVED;
  if (form) news = { ...YOUR_TURN_TO_SET, content: form };
  else if (!removed) news = await newsFor(core, room, player);

  const main = phone({
    ...(await phoneFrame(core, req, room)),
    // Each move starts a show's clock again, and this page does not hear of moves.
    ...(stage === 'playing' && plan?.format === 'show' && { clock: null }),
    ...(removed ? { round: null, clock: null, hosting: null } : {}),
    content: null,
    celebrated: false,
    ...news,
    step,
    name,
    game: game && { kind: game.kind, name: nameInRoom(game) },
    paused: pausedLeft !== null && !removed,
    mayLeave: !removed,
  });
  return { title: news.heading, main, inPlace: true, unlisted: true };
}
