import type { VisibleGame } from '../../core/play/visible-game.ts';
import type { Board, Verdict } from '../../engine/definition.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import type { Action, GamePageParts } from '../../web/feature.ts';
import { hiddenFields, type HiddenField } from '../../web/forms.ts';
import { template, type Link, type Part } from '../../web/page.ts';
import { choiceFields } from './choices.ts';

const ending = template<
  Verdict & {
    sound: string;
    ownScore: number;
    /** The score on show, which is the winner's if that was someone else. */
    score: number;
    winner: Name | null;
    best: boolean;
    badges: Part[];
    remarks: Message[];
    mainAction: Part | null;
    second: Part | null;
    otherActions: Part[];
  }
>('play/ending');
const actionPart = template<
  Link & { primary: boolean; live: boolean; fields: HiddenField[] | null }
>('play/action');

function verdictOn({ winner, status, sharedBy, timedOut }: VisibleGame, board: Board): Verdict {
  if (board.verdict) return board.verdict;
  if (winner) {
    const celebrated = sharedBy.some((each) => each.status === 'won');
    return { heading: msg('{name} won!', { name: winner.name }), celebrated };
  }
  if (timedOut) return { heading: msg('Out of time'), celebrated: false };
  if (status === 'won') return { heading: msg('You won!'), celebrated: true };
  return {
    heading: status === 'lost' ? msg('Not this time') : msg('Game over'),
    celebrated: false,
  };
}

/** The one that the player most likely wants, if there is one, and then the rest. */
function actionsOf(game: VisibleGame, added: GamePageParts[]): [Action | null, Action[]] {
  if (added.some(({ waits }) => waits)) return [null, []];
  const { id, definition, choice, language, over } = game;
  // A room's preset, or a list's, cannot be dealt on its own.
  const again = choice.preset in definition.rules.presets ? choice : { preset: '', options: {} };
  const playAgain = {
    label: msg('Play again'),
    path: `/play/${definition.kind}`,
    fields: choiceFields(definition, again, language),
  };
  const { nextStep = playAgain } = added.find((parts) => parts.nextStep !== undefined) ?? {};
  const others = added.flatMap(({ actions = [] }) => actions);
  const replay = over ? [{ label: msg('Replay'), path: `/games/${id}/replay` }] : [];
  const main = others.find(({ primary }) => primary) ?? nextStep;
  const all = [...(nextStep ? [nextStep] : []), ...others, ...replay];
  return [main, all.filter((action) => action !== main)];
}

function buttonFor({ label, path, fields, live = false }: Action, primary: boolean): Part {
  return actionPart({ label, path, primary, live, fields: fields ? hiddenFields(fields) : null });
}

/** The result, and what the player can do next. */
export function endingOf(game: VisibleGame, board: Board, added: GamePageParts[]): Part {
  const verdict = verdictOn(game, board);
  const [main, others] = actionsOf(game, added);
  const share = added.find((parts) => parts.share)?.share ?? null;
  const second = share ? undefined : others.find(({ inView }) => inView);
  const otherSound = game.status === 'lost' ? 'lose' : '';
  return ending({
    ...verdict,
    sound: verdict.celebrated ? 'win' : otherSound,
    ownScore: game.score,
    score: game.winner?.score ?? game.score,
    winner: game.winner?.name ?? null,
    best: game.best,
    badges: added.flatMap(({ badges = [] }) => badges),
    remarks: added.flatMap(({ remarks = [] }) => remarks),
    mainAction: main && buttonFor(main, true),
    second: share ?? (second ? buttonFor(second, false) : null),
    otherActions: others
      .filter((action) => action !== second)
      .map((action) => buttonFor(action, false)),
  });
}
