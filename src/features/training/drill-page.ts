import type { Request } from 'express';
import { packOf } from '../../core/packs.ts';
import type { DrillRow } from '../../db/client.ts';
import type { Board, Draft, GameDefinition, Study } from '../../engine/definition.ts';
import { msg, type Message } from '../../engine/message.ts';
import { Referee } from '../../engine/referee.ts';
import { drillOf, type Exercise } from '../../games/drills.ts';
import { gameOf } from '../../games/registry.ts';
import { hiddenFields, type HiddenField } from '../../web/forms.ts';
import { inPack, template, withQuery, type Link, type Page, type Part } from '../../web/page.ts';
import { moveName, shownMoves } from '../../web/word-links.ts';
import { gradeBadge } from '../coach/index.ts';
import { boardOf, controlsAt, draftOf, howToPlay, languageTagOf } from '../play/index.ts';
import type { Controls, Remarks } from '../play/index.ts';
import type { DrillResult } from './answering.ts';
import { MISTAKE, RETRY, type Wish } from './dealing.ts';

/** No game seats more, and a study names none of them. */
const NAMES = Array.from({ length: 6 }, (_, seat) => msg('Player {number}', { number: seat + 1 }));

const drillPart = template<{
  id: string;
  kind: string;
  type: string;
  status: string;
  turn: number;
  name: Message;
  label: Message;
  language: Part | null;
  notice: Message | null;
  task: Message;
  board: Part;
  /** The label of a field for the answer, if that is not played on the board. */
  askFor: Message | null;
  controls: Controls | null;
  ending: Part | null;
  howToPlay: Part;
}>('training/drill');

interface Button extends Link {
  fields: HiddenField[] | null;
}

const endingPart = template<
  Pick<DrillResult, 'right' | 'why' | 'explanation'> & {
    heading: Message;
    badge: Part | null;
    rated: DrillResult['rated'] | null;
    /** The coach's move, for a position of the player's own. */
    answer: string | Message | null;
    /** Whether the answer is folded away, because the player may want another try. */
    folded: boolean;
    comeback: Message | null;
    buttons: (Button & { primary: boolean; live: false })[];
  }
>('training/ending');

/** Its id in addresses, which no game's can be. */
export const idInPath = ({ id }: Pick<DrillRow, 'id'>): string => `drill-${id}`;

export function statusOf({ result }: DrillRow): 'playing' | 'won' | 'lost' {
  if (result === null) return 'playing';
  return (JSON.parse(result) as DrillResult).right ? 'won' : 'lost';
}

const isFolded = ({ type }: DrillRow, { why }: DrillResult): boolean =>
  type === RETRY && why !== null;

function boardIn(drill: DrillRow, exercise: Exercise, draft: Draft | null, study: Study): Board {
  const [definition, pack] = [gameOf(drill.kind), packOf(drill)];
  const view = new Referee(definition, { ...exercise, pack }).view(exercise.state, exercise.seat);
  const scene = { names: NAMES, pack, shared: false, timedOut: [], assisted: false };
  return definition.present(view, { ...scene, draft, study });
}

function studyOf(drill: DrillRow, result: DrillResult | null): Study {
  if (!result) return {};
  const { played, answer, right, after } = result;
  const better = right || isFolded(drill, result) ? null : answer;
  return { played: played ?? undefined, better: better ?? undefined, after };
}

function buttonsFor(drill: DrillRow, { right, why }: DrillResult, wish: Wish): Button[] {
  const { kind, type, gameId, move } = drill;
  const { seat } = JSON.parse(drill.exercise) as Exercise;
  const review = withQuery(`/games/${gameId}/review`, { seat: seat || undefined, at: move ?? 0 });
  if (type === RETRY) {
    const back = { label: msg('Back to the review'), path: review, fields: null };
    const fields = hiddenFields({ at: String(move) });
    const again = { label: msg('Try again'), path: `/games/${gameId}/retry`, fields };
    return right || !why ? [back] : [again, back];
  }
  return [
    { label: msg('Next drill'), path: `/train/${kind}`, fields: hiddenFields({ ...wish }) },
    type === MISTAKE
      ? { label: msg('That game'), path: review, fields: null }
      : { label: msg('All drills'), path: '/train', fields: null },
  ];
}

function comebackOf({ backIn, right }: DrillResult): Message | null {
  if (backIn === undefined) return null;
  if (right || backIn === null) return msg('That one is put right, and won’t come back.');
  return msg('It will come back {days, plural, one {tomorrow} other {in # days}}.', {
    days: backIn,
  });
}

function endingOf(drill: DrillRow, definition: GameDefinition, result: DrillResult): Part {
  const { right, why, explanation, grade, answer } = result;
  const wish = JSON.parse(drill.wish) as Wish;
  const missed = why ? msg('Not quite') : msg('Here is how');
  return endingPart({
    right,
    // A dealt drill's explanation is about this very answer.
    why: drill.level !== null && result.played === answer ? null : why,
    explanation,
    heading: right ? msg('Right!') : missed,
    badge: grade && gradeBadge(grade),
    rated: result.rated ?? null,
    answer: drill.level === null && answer !== null ? shownMoves(definition, answer) : null,
    folded: isFolded(drill, result),
    comeback: comebackOf(result),
    buttons: buttonsFor(drill, result, wish).map((button, index) => ({
      ...button,
      primary: index === 0,
      live: false,
    })),
  });
}

export function drillPage(req: Request, drill: DrillRow, remarks: Remarks): Page {
  const { kind, type, turn } = drill;
  const [id, definition] = [idInPath(drill), gameOf(kind)];
  const exercise = JSON.parse(drill.exercise) as Exercise;
  const result = drill.result === null ? null : (JSON.parse(drill.result) as DrillResult);
  const { question } = exercise;
  const { name, askFor = null } = question
    ? drillOf(definition, type)
    : { name: type === RETRY ? msg('Try again') : msg('From your own game') };
  const controls = result ? null : controlsAt(req, { id, turn }, remarks);
  const onBoard = askFor ? null : controls;
  const board = boardIn(drill, exercise, onBoard && draftOf(req, onBoard), studyOf(drill, result));
  const main = drillPart({
    id,
    kind,
    type,
    turn,
    status: statusOf(drill),
    name: board.variant?.name ?? definition.name,
    label: name,
    language: languageTagOf({ definition, language: packOf(drill).language }),
    notice: remarks.notice ?? null,
    task:
      question?.task ??
      msg('You played <b>{played}</b> here. Find a better move, using only what you knew then.', {
        played: moveName(definition, exercise.played ?? '', packOf(drill)),
      }),
    board: boardOf(definition, board, onBoard),
    askFor,
    controls,
    ending: result && endingOf(drill, definition, result),
    howToPlay: howToPlay(definition, '', false, board.variant),
  });
  return {
    title: msg('{drill}: {game}', { drill: name, game: definition.name }),
    main: inPack(packOf(drill), main),
    inPlace: true,
  };
}
