import type { Request } from 'express';
import { rulesOf } from '../../core/play/modes.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import { msg, type Message } from '../../engine/message.ts';
import { signUpPath } from '../../web/access.ts';
import type { GamePageParts } from '../../web/feature.ts';
import { playerOf } from '../../web/identity.ts';
import { inPack, template, type Page, type Part } from '../../web/page.ts';
import { languageQuery } from '../../web/puzzle-language.ts';
import { controlsAt, draftOf } from './controls.ts';
import { endingOf } from './ending.ts';
import { firstExample, type Example } from './example.ts';
import { boardOf, gameName, gameTitle, howToPlay, type Controls } from './parts.ts';

/** What the request adds to a game's page. */
export interface Remarks {
  /** The text of the move field. */
  typed?: string;
  /** Why that move was refused. */
  error?: Message;
  notice?: Message;
}

const gamePart = template<
  Pick<VisibleGame, 'id' | 'status' | 'turn' | 'secondTry'> & {
    kind: string;
    events: string | null;
    livePage: NonNullable<GamePageParts['livePage']> | null;
    wayBack: string | null;
    title: Part;
    notice: Message | null;
    ending: Part | null;
    news: Message;
    aboveBoard: Part[];
    board: Part;
    pictureSwitch: Part | null;
    belowBoard: Part[];
    controls: Controls | null;
    signUpPath: string | null;
    example: Example | null;
    howToPlay: Part;
    resign: Part | null;
    footnotes: Part[];
  }
>('play/game');
const resignPart = template<{ id: string; warning: Message; people: VisibleGame['sharedBy'] }>(
  'play/resign',
);

const soundSwitch = template('play/sound-switch')({});

const pictureSwitch = template<{ label: Message; on: boolean; next: string }>(
  'play/picture-switch',
);

function pictureSwitchOf(req: Request, { id, definition }: VisibleGame): Part | null {
  const label = definition.gentlePicture;
  const on = playerOf(req).pictures === 'gentle';
  return label ? pictureSwitch({ label, on, next: `/games/${id}` }) : null;
}

/** Whether the player has yet to make a move in any game of this kind. */
async function isNewTo(req: Request, { turn, status, definition }: VisibleGame): Promise<boolean> {
  if (turn > 0 || status !== 'playing') return false;
  const where = { userId: playerOf(req).id, kind: definition.kind, moves: { gt: 0 } };
  return !(await req.app.locals.core.db.seat.findFirst({ where, select: { gameId: true } }));
}

function resignOf(
  { id, status, secondTry, sharedBy }: VisibleGame,
  warning: Message | undefined,
): Part | null {
  if (status !== 'playing' || secondTry?.onHold) return null;
  const people = sharedBy.filter((each) => each.status === 'playing');
  return people.length > 1
    ? resignPart({ id, people, warning: msg('Whoever resigns loses, and the others play on.') })
    : resignPart({ id, people: [], warning: warning ?? msg('This ends the game as a loss.') });
}

export async function gamePage(req: Request, found: VisibleGame, remarks: Remarks): Promise<Page> {
  const added: GamePageParts[] = [];
  for (const feature of req.app.locals.features)
    if (feature.onGamePage) added.push(await feature.onGamePage(found, req));
  const all = <Place extends keyof GamePageParts>(
    place: Place,
  ): NonNullable<GamePageParts[Place]>[] =>
    added.map((parts) => parts[place]).filter((part) => part !== undefined && part !== null);

  const [names] = all('names');
  const game = names ? found.named(names) : found;
  const { id, definition, status, turn, secondTry } = game;
  const controls = game.yourTurn ? controlsAt(req, game, remarks) : null;
  const board = game.board(controls && draftOf(req, controls), all('vacant')[0]);
  const name = gameName(game, board);
  const isNew = await isNewTo(req, game);
  const rulesQuery = definition.hasLanguage ? languageQuery(req, game.language) : {};
  const ended = status !== 'playing';
  const [[curtain], [livePage]] = [all('curtain'), all('livePage')];
  const main = gamePart({
    id,
    status,
    turn,
    secondTry,
    kind: definition.kind,
    events: all('events')[0] ?? null,
    livePage: livePage ?? null,
    wayBack: all('wayBack')[0] ?? null,
    title: gameTitle(game, name, [soundSwitch, ...all('besideTitle')], all('progress')[0]),
    notice: remarks.notice ?? null,
    ending: ended && !curtain ? endingOf(game, board, added) : null,
    news: curtain?.news ?? board.status,
    aboveBoard: all('aboveBoard'),
    board: curtain?.part ?? boardOf(definition, board, controls),
    pictureSwitch: curtain ? null : pictureSwitchOf(req, game),
    belowBoard: all('belowBoard'),
    controls,
    signUpPath: ended ? signUpPath(req, livePage?.path ?? `/games/${id}`) : null,
    example:
      isNew && !board.variant && !rulesOf(game.mode).clocked ? firstExample(req, game) : null,
    howToPlay: howToPlay(definition, game.choice.preset, isNew, board.variant, rulesQuery),
    resign: resignOf(game, all('resignWarning')[0]),
    footnotes: all('footnote'),
  });
  return {
    title: all('title')[0] ?? name,
    main: inPack(game.pack, main),
    inPlace: true,
    resumeAt: livePage?.path,
  };
}
