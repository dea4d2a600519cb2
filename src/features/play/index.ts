// Choosing a game, playing it, and looking back at its moves.
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { playRoutes } from './routes.ts';

export { controlsAt, draftOf, typedIn } from './controls.ts';
export { keepNotes } from './notes.ts';
export type { Remarks } from './game-page.ts';
export { choiceFields, lastChoices, readSetup, requireGame } from './choices.ts';
export {
  answerMove,
  backToGame,
  finishedGame,
  requireVisibleGame,
  showGame,
  showUnfinished,
} from './answers.ts';
export {
  boardOf,
  emblemOf,
  gameName,
  gameTitle,
  howToPlay,
  languageTagOf,
  lid,
  nameInRow,
  presetInLanguage,
  presetName,
  statusLabel,
  tagsOf,
  type Controls,
} from './parts.ts';
export { optionsPage } from './options-page.ts';
export { answerOf, recapOf } from './race-parts.ts';
export { replayPage } from './replay-page.ts';
export { stepper } from './stepper.ts';

export function play(core: Core): Feature {
  return { routes: playRoutes(core) };
}
