// Hands each call to the game in rounds, or to the game on a person's own word in `entry/`.
import type { Coach, Turn } from '../../engine/coach.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { EntryPlay } from '../../engine/entry.ts';
import type { GameTypes, Rules } from '../../engine/rules.ts';
import { coach as roundsCoach } from './coach/index.ts';
import { hint, review } from './entry/coach.ts';
import { present as presentEntry } from './entry/present.ts';
import { entries as entryPlay, rules as entry } from './entry/rules.ts';
import type { FindTheWord } from './entry/state.ts';
import { share as shareEntry } from './entry/status.ts';
import { present as presentRounds } from './present.ts';
import { rules as rounds, type Adagrams } from './rules.ts';
import { share as shareRounds } from './share.ts';

export type Either = { [Part in keyof GameTypes]: Adagrams[Part] | FindTheWord[Part] };

export const rules: Rules<Either> = {
  ...rounds,
  schemas: {
    config: rounds.schemas.config.or(entry.schemas.config),
    state: rounds.schemas.state.or(entry.schemas.state),
  },
  deal: (config, env) => ('entry' in config ? entry.deal(config, env) : rounds.deal(config, env)),
  parse: (text, pack, state) => (state && 'hand' in state ? entry : rounds).parse(text, pack),
  toAct: (state) => ('hand' in state ? entry.toAct(state) : rounds.toAct(state)),
  play: (state, ...rest) =>
    'hand' in state ? entry.play(state, ...rest) : rounds.play(state, ...rest),
  resign: (state, ...rest) =>
    'hand' in state ? entry.resign(state, ...rest) : rounds.resign(state, ...rest),
  view: (state, ...rest) =>
    'hand' in state ? entry.view(state, ...rest) : rounds.view(state, ...rest),
  outcome: (state, pack) =>
    'hand' in state ? entry.outcome(state, pack) : rounds.outcome(state, pack),
};

export const entries: EntryPlay<Either> = entryPlay;

export const coach: Coach<Either> = {
  ...roundsCoach,
  hint: (view, pack) => ('hand' in view ? hint(view) : roundsCoach.hint(view, pack)),
  review: (turns, final, pack) =>
    'hand' in final
      ? review(turns as Turn<FindTheWord>[], final, pack)
      : roundsCoach.review(turns as Turn<Adagrams>[], final, pack),
};

export const present: GameDefinition<Either>['present'] = (view, scene) =>
  'hand' in view ? presentEntry(view, scene) : presentRounds(view, scene);

export const share: GameDefinition<Either>['share'] = (view, pack) =>
  'hand' in view ? shareEntry(view) : shareRounds(view, pack);
