// Every drill, at every level, against `tests/games/<kind>/drill-answers.ts`. For each drill that file
// has a function from a position to the answers that are `right` and some that are `wrong`, which it
// works out with none of the game's own code. Answers that are nearly right may be in neither,
// and the drill's own answer need only be `fair`, if that is given.
import { english } from '../../src/content/english/index.ts';
import { LEVELS } from '../../src/engine/drill.ts';
import { Examiner, setDrill } from '../../src/games/drills.ts';
import { gameOf } from '../../src/games/registry.ts';
import { randomFor } from '../support/random.ts';
import { specimensOnEveryPack } from '../support/specimens.ts';
import { say } from '../support/wording.ts';

const SEEDS = Number(process.env.DRILL_SEEDS ?? 2);
const TRIED = 12;
const SENTENCES = /^(?!.*(undefined|NaN|\[object)).*\w.*[.!?]$/;

const drills = specimensOnEveryPack.flatMap((specimen) =>
  Object.keys(specimen.game.drills).map((type) => ({ ...specimen, type })),
);

describe.each(drills)('$title: the $type drill', ({ game, kind, pack, type }) => {
  const seeds = pack === english ? SEEDS : SEEDS / 2;
  const set = (level, seed) => setDrill(game, { type, level, seed, avoid: [] }, pack);

  test.each([...Array(LEVELS).keys()])('at level %i is marked rightly', async (level) => {
    const answersTo = (await import(`./${kind}/drill-answers.ts`))[type];
    const random = randomFor('answers');
    for (let seed = 0; seed < seeds; seed++) {
      const { exercise } = JSON.parse(JSON.stringify(set(level, `drill ${seed}`)));
      const { question, state } = exercise;
      const { right, wrong, fair = right } = answersTo(state, question, pack);
      expect(fair.map((each) => each.toUpperCase())).toContain(question.answer.toUpperCase());
      if (level === 0) expect(wrong).not.toEqual([]);
      expect(say(question.task)).toMatch(SENTENCES);

      const examiner = new Examiner(game, exercise, pack);
      for (const [answers, isRight] of [
        [right, true],
        [wrong, false],
      ]) {
        for (const answer of random.shuffle(answers).slice(0, TRIED)) {
          const { mark } = examiner.answer(answer).value;
          expect([answer, mark.right]).toEqual([answer, isRight]);
          for (const said of [mark.why, mark.explanation]) expect(say(said)).toMatch(SENTENCES);
        }
      }
    }
  });

  test('is the same from the same seed', () => {
    expect(set(3, 'same')).toEqual(set(3, 'same'));
    expect(set(3, 'same')).not.toEqual(set(3, 'other'));
  });

  test('refuses nonsense at no cost', () => {
    const examiner = new Examiner(game, set(0, 'nonsense').exercise, pack);
    for (const typed of ['', ' ', '§']) expect(examiner.answer(typed).ok).toBe(false);
  });
});

test('a slip of the fingers in a typed answer costs nothing', () => {
  const examinerFor = (kind, type) => {
    const { exercise } = setDrill(
      gameOf(kind),
      { type, level: 2, seed: 'slip', avoid: [] },
      english,
    );
    return [new Examiner(gameOf(kind), exercise, english), exercise.question.answer];
  };
  const [wheel, phrase] = examinerFor('wheel', 'solve');
  expect([phrase.slice(1), `Q${phrase.slice(1)}`].map((typed) => wheel.answer(typed).ok)).toEqual([
    false,
    false,
  ]);
  const [hangman, word] = examinerFor('hangman', 'word');
  expect(hangman.answer(` ${word}. `).value.mark.right).toBe(true);
});

test('a deal that is to be avoided is not dealt', () => {
  const order = { type: 'solve', level: 2, seed: 'avoid', avoid: [] };
  const phraseOf = (avoid) =>
    setDrill(gameOf('wheel'), { ...order, avoid }, english).exercise.state.phrase;
  expect(phraseOf([phraseOf([])])).not.toBe(phraseOf([]));
});
