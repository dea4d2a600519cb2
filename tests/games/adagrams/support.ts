import { load } from 'cheerio';
import { english } from '../../../src/content/english/index.ts';
import { adagrams } from '../../../src/games/adagrams/index.ts';
import { Match } from '../../../src/games/match.ts';
import { CONTROLS, englishTemplates } from '../../support/draw.ts';
import { scene } from '../../support/scene.ts';
import { worded } from '../../support/wording.ts';

export const game = adagrams;
export const NAMES = ['Ada', 'Bo', 'Cy'];

/** The English tiles, with only these words. */
export function packOf({ common, rare = [] }) {
  const { name, edition, language, alphabet, tiles, grammar, averageBestWord } = english;
  const words = { accepted: new Set([...common, ...rare]), common, rare };
  return { name, edition, language, alphabet, tiles, grammar, averageBestWord, words };
}

/** Swaps the open round's hand for a known one. */
export function holding(hand, match) {
  match.state = { ...match.state, open: { ...match.state.open, hand } };
  return match;
}

export function dealt(hand, { rounds = '', ...setup } = {}) {
  return holding(hand, new Match(game, { ...setup, options: { rounds: String(rounds) } }));
}

function present(match, seat, changes) {
  const { pack } = match.referee;
  return game.present(match.view(seat), scene(NAMES, { pack, ...changes }));
}

export const board = (match, seat = 0, changes = {}) => worded(present(match, seat, changes));

/** Without a draft, it is the board that a replay or a waiting seat gets, which has no controls. */
export function draw(match, seat, changes = {}) {
  const model = { board: present(match, seat, changes), controls: changes.draft ? CONTROLS : null };
  return load(englishTemplates.draw('games/adagrams/board', model));
}

export function drawRules(pack) {
  return load(englishTemplates.draw('games/adagrams/rules', game.presentRules(pack)));
}

export const texts = ($, selector) =>
  $(selector)
    .toArray()
    .map((element) => $(element).text().replace(/\s+/g, ' ').trim());
