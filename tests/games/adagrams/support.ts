import { load } from 'cheerio';
import { english } from '../../../src/content/english/index.ts';
import { adagrams } from '../../../src/games/adagrams/index.ts';
import { Match } from '../../../src/games/match.ts';
import { CONTROLS, englishTemplates } from '../../support/draw.ts';
import { worded } from '../../support/wording.ts';

export const game = adagrams;
export const NAMES = ['Ada', 'Bo', 'Cy'];

/** The English tiles, with only these words. */
export function packOf({ common, rare = [] }) {
  const { name, edition, language, alphabet, tiles } = english;
  const words = { accepted: new Set([...common, ...rare]), common, rare };
  return { name, edition, language, alphabet, tiles, words };
}

/** Swaps the open round's hand for a known one. */
export function holding(hand, match) {
  match.state = { ...match.state, open: { ...match.state.open, hand } };
  return match;
}

export function dealt(hand, { rounds = '', ...setup } = {}) {
  return holding(hand, new Match(game, { ...setup, options: { rounds: String(rounds) } }));
}

function present(match, seat, scene) {
  const { pack } = match.referee;
  return game.present(match.view(seat), { names: NAMES, pack, draft: null, ...scene });
}

export const board = (match, seat = 0) => worded(present(match, seat));

/** Without a draft, it is the board that a replay or a waiting seat gets, which has no controls. */
export function draw(match, seat, scene = {}) {
  const model = { board: present(match, seat, scene), controls: scene.draft ? CONTROLS : null };
  return load(englishTemplates.draw('games/adagrams/board', model));
}

export function drawRules(pack) {
  return load(englishTemplates.draw('games/adagrams/rules', game.presentRules(pack)));
}

export const texts = ($, selector) =>
  $(selector)
    .toArray()
    .map((element) => $(element).text().replace(/\s+/g, ' ').trim());
