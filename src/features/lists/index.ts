// People's own words, and the link with which anyone plays through them.
import { Router } from 'express';
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { exportLists } from './export.ts';
import { listOnGamePage } from './game-page.ts';
import { ownerRoutes } from './owner-routes.ts';
import { playRoutes } from './play-routes.ts';
import { moveRuns, recordResult } from './runs.ts';

export { fitOf, givesItselfAway, LIST_GAMES } from './fit.ts';
export { findList, listsOf, type ListSummary, type WordList } from './lists.ts';
export { lengthOf, LONGEST_CLUE, LONGEST_ENTRY } from './text.ts';
export { wordsOf } from './words-part.ts';

export function lists(core: Core): Feature {
  return {
    routes: Router().use(ownerRoutes(core), playRoutes(core)),
    largeForms: ['/lists', '/lists/:token/edit'],
    onGamePage: (game, req) => (game.mode === 'list' ? listOnGamePage(core, game, req) : {}),
    gameMoved: recordResult,
    exportOf: (userId) => exportLists(core, userId),
    usersMerged: moveRuns,
    async userRemoved(tx, ownerId) {
      await tx.wordList.deleteMany({ where: { ownerId } });
    },
  };
}
