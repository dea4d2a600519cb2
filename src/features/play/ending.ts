import { can } from '../../core/identity/can.ts';
import type { User } from '../../core/identity/user.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Action, GamePageParts } from '../../web/feature.ts';
import { hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, withQuery, type Link, type Part } from '../../web/page.ts';
import { choiceFields } from './choices.ts';

const ending = template<{
  result: Message;
  ownScore: number;
  /** The score on show, which is the winner's if that was someone else. */
  score: number;
  winner: Name | null;
  best: boolean;
  badges: Part[];
  buttons: (Link & { primary: boolean; live: boolean; fields: HiddenField[] | null })[];
  links: Link[];
  signUpPath: string | null;
}>('play/ending');

function resultOf({ winner, status }: VisibleGame): Message {
  if (winner) return msg('{name} won!', { name: winner.name });
  if (status === 'won') return msg('You won!');
  return status === 'lost' ? msg('Not this time') : msg('Well played');
}

function actionsOf({ definition, choice }: VisibleGame, added: GamePageParts[]): Action[] {
  const others = added.flatMap(({ actions = [] }) => actions);
  const playAgain = {
    label: msg('Play again'),
    path: `/play/${definition.kind}`,
    fields: choiceFields(choice),
    primary: !others.some(({ primary }) => primary),
  };
  const { nextStep = playAgain } = added.find((parts) => parts.nextStep !== undefined) ?? {};
  return nextStep ? [nextStep, ...others] : others;
}

/** The result, and what the player can do next. */
export function endingOf(game: VisibleGame, user: User | undefined, added: GamePageParts[]): Part {
  const path = `/games/${game.id}`;
  const replay = game.over ? [{ label: msg('Replay'), path: `${path}/replay` }] : [];
  return ending({
    result: resultOf(game),
    ownScore: game.score,
    score: game.winner?.score ?? game.score,
    winner: game.winner?.name ?? null,
    best: game.best,
    badges: added.flatMap(({ badges = [] }) => badges),
    buttons: actionsOf(game, added).map(({ fields, primary = false, live = false, ...link }) => ({
      ...link,
      primary,
      live,
      fields: fields ? hiddenFields(fields) : null,
    })),
    links: [...replay, ...added.flatMap(({ links = [] }) => links)],
    signUpPath: can(user, 'sign up') ? withQuery('/signup', { next: path }) : null,
  });
}
