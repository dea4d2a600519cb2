// What every game that takes people's own words must do with awkward ones.
import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES } from '../../src/content/languages/index.ts';
import { packForTexts } from '../../src/content/list-packs.ts';
import { turnsOf } from '../../src/engine/turns.ts';
import { Match } from '../../src/games/match.ts';
import { games } from '../../src/games/registry.ts';
import { scene } from '../support/scene.ts';
import { say, worded } from '../support/wording.ts';

const ORDINARY = 'garden';
const TEXTS = [
  ORDINARY,
  ...['año', 'Straße', 'œuf', 'élève', 'Mädchen', 'don’t', "o'clock", 'ice cream', 'R2-D2'],
  ...['zorblat', 'y', '1066', 'слово', 'Rindfleischetikettierungsgesetz'],
  'She sells sea shells on the sea shore, and the shells sell!!',
];
const CLUE = 'Something to think about';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Each game takes what it can of these: the whole answer, or its letters one by one. */
function rightMoves(text, { alphabet }) {
  return [text, ...new Set(alphabet.spell(text))];
}

/** Letters that are not in it, and answers that are nearly right. */
function wrongMoves(text, { alphabet }) {
  const played = alphabet.spell(text);
  const absent = alphabet.letters.filter((letter) => !played.includes(letter));
  const turned = [...played].map((_, cut) => played.slice(cut) + played.slice(0, cut));
  const misspelt = absent.map((letter) => letter + played.slice(1));
  return [...misspelt, ...absent, ...turned.filter((each) => each !== played)];
}

/** Every string in a value, as it would be played. */
function stringsIn(value, alphabet) {
  if (typeof value === 'string') return [alphabet.spell(value)];
  if (typeof value !== 'object' || value === null) return [];
  return Object.values(value).flatMap((each) => stringsIn(each, alphabet));
}

describe.each(games.filter(({ entries }) => entries))('$kind', (game) => {
  const { entries, coach, rules } = game;

  function checkInPlay(match, texts, pack) {
    const view = match.view();
    expect(entries.resultOf(view).answer).toBeNull();
    const hint = coach.hint(view, pack);
    if (hint.move !== null) expect(match.referee.play(match.state, 0, hint.move).ok).toBe(true);

    const board = game.present(view, scene(['Guest'], { pack }));
    const seen = stringsIn([view, worded(board), worded(hint), match.log], pack.alphabet);
    const letters = (text) => pack.alphabet.spell(text).replace(/\P{L}/gu, '');
    // Every board has single letters, and "RD" is in "word".
    for (const text of texts.filter((each) => letters(each).length > 2)) {
      const secrets = [pack.alphabet.spell(text), letters(text)];
      const holdsSecret = (each) => secrets.some((secret) => ` ${each} `.includes(` ${secret} `));
      expect(seen.filter(holdsSecret)).toEqual([]);
    }
  }

  function checkOver(match, pack) {
    const { referee, first, log, state } = match;
    expect(rules.schemas.state.parse(throughJson(state))).toEqual(state);
    expect(referee.replay(throughJson(first), throughJson(log)).at(-1)).toEqual(state);
    const turns = turnsOf(referee, first, log, 0);
    const review = worded(coach.review(turns, match.view(), pack));
    expect(review.verdicts).toHaveLength(turns.length);
    worded(game.present(match.view(), scene(['Guest'], { pack })));
    return review;
  }

  /** Plays those of the moves that the game takes, and resigns if they do not end it. */
  function playOut(config, moves, texts, pack) {
    expect(rules.schemas.config.parse(throughJson(config))).toEqual(config);
    const match = new Match(game, { config, pack });
    checkInPlay(match, texts, pack);
    for (const move of moves) {
      // The wheel takes a letter or an answer only on cash.
      while (!match.outcome && match.view().wedge === null) match.play('spin');
      if (match.attempt(move).ok && !match.outcome) checkInPlay(match, texts, pack);
    }
    if (!match.outcome) match.resign();
    const review = checkOver(match, pack);
    return { match, review, result: match.outcome[0].result, ...entries.resultOf(match.view()) };
  }

  test('its games are filed under presets that have names', () => {
    expect(game.presetLabels).toHaveProperty([entries.preset]);
    if (entries.evil) expect(game.presetLabels).toHaveProperty([entries.evil.preset]);
  });

  describe.each(LANGUAGE_CODES)('in %s', (language) => {
    test.each(TEXTS)('%s is refused with a reason, or can be won and lost', (text) => {
      const entry = { text, clue: CLUE };
      const pack = packForTexts(language, [text]);
      const reason = entries.whyNot(entry, pack);
      if (reason) {
        expect(text).not.toBe(ORDINARY);
        expect(say(reason)).toMatch(/^\p{Lu}.+\.$/u);
        return;
      }
      const config = entries.configFor(entry, pack);
      const won = playOut(config, rightMoves(text, pack), [text], pack);
      expect(won).toMatchObject({ result: 'won', misses: 0, answer: text });
      const lost = playOut(config, wrongMoves(text, pack), [text], pack);
      expect(lost).toMatchObject({ result: 'lost', answer: text });
    });

    test.runIf(entries.evil)('dodging ends on one entry, and never shows another', () => {
      const texts = ['Füße', 'mañan', 'élève', 'zorbl', 'cœur', 'tiger'];
      const pack = packForTexts(language, texts);
      const [entry, ...others] = texts.map((text) => ({ text, clue: CLUE }));
      const rivals = entries.evil.rivalsOf(entry, others, pack);
      expect(rivals).toEqual(others);
      const config = entries.evil.configFor([entry, ...rivals], pack);
      const { match, review, answer } = playOut(config, pack.alphabet.byFrequency, texts, pack);
      const seen = stringsIn([match.view(), match.log, review], pack.alphabet).join(' ');
      expect(texts.filter((text) => seen.includes(pack.alphabet.spell(text)))).toEqual([answer]);
    });
  });
});
