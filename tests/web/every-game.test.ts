import { playOut } from '../support/play.ts';
import { randomFor } from '../support/random.ts';
import { useSite } from '../support/site.ts';
import { specimens } from '../support/specimens.ts';

const site = useSite();

describe.each(specimens)('$kind', ({ kind, game, choices, disguise }) => {
  test.each(choices.filter(({ people }) => !people))(
    '%j is remembered, plays to its end, replays from its log and lands in the history',
    async ({ preset = Object.keys(game.rules.presets)[0], options = {} }) => {
      const ann = await site.account();
      const path = await ann.start(kind, { preset, ...options });
      const sentBy = (form) =>
        Object.fromEntries(
          form
            .serializeArray()
            .filter(({ name }) => !['language', 'offered'].includes(name))
            .map(({ name, value }) => [name, value]),
        );
      const [home, { $ }] = [await ann.get('/'), await ann.get(`/play/${kind}`)];
      // A button that names a preset starts just that. The options have a form of their own.
      expect(sentBy(home.$(`.box[data-game=${kind}] form`))).toEqual({ preset });
      expect(Object.values(sentBy($('form:has(.presets)'))).filter(Boolean)).toEqual([preset]);
      expect({ preset, ...sentBy($('#last-game')) }).toEqual({ preset, ...options });

      const { referee, puzzle, row, state } = await playOut(site, [ann], path);
      const log = await site.store.log(row.id);
      expect(log).toHaveLength(row.moves);
      expect(referee.replay(JSON.parse(puzzle.firstState), log).at(-1)).toEqual(state);

      const [{ result, score }] = referee.outcome(state);
      expect((await ann.get(path)).result).toBe(result);
      const profile = await ann.get('/profile');
      expect(profile.read('.history .result')).toBe(result);
      expect(profile.read('.history td.by-score')).toContain(score.toLocaleString('en'));
      expect((await ann.get(`${path}/review`)).status).toBe(200);
    },
  );

  test('can be resumed from the home page, and resigned', async () => {
    const ann = await site.account();
    const path = await ann.start(kind);
    expect((await ann.get('/')).$(`a.chip[href="${path}"]`)).toHaveLength(1);
    await ann.submit(`${path}/resign`);
    expect((await ann.get(path)).result).toBe('lost');
    expect((await ann.get('/')).$(`a.chip[href="${path}"]`)).toHaveLength(0);
  });

  // Stronger than searching the text: it would catch a secret in any spelling, order or attribute.
  test.each(Object.keys(game.rules.presets))(
    'in %s, no page changes by a byte when the secrets and the seed do',
    async (preset) => {
      const ann = await site.account();
      const path = await ann.start(kind, { preset });
      const paths = [
        path,
        '/',
        '/profile',
        '/profile/export.json',
        '/profile/export.csv',
        `${path}/replay`,
        `${path}/review`,
      ];
      const pages = () => Promise.all(paths.map(async (each) => (await ann.get(each)).text));
      const store = ({ row, puzzle }, state, seed, firstState) =>
        site.db.$transaction([
          site.db.game.update({ where: { id: row.id }, data: { state } }),
          site.db.puzzle.update({ where: { id: puzzle.id }, data: { seed, firstState } }),
        ]);

      const random = randomFor(preset);
      let moves = 0;
      await playOut(site, [ann], path, async (stored) => {
        const { row, puzzle, state } = stored;
        const real = await pages();
        const other = (original) => JSON.stringify(disguise(original, 0, random));
        await store(stored, other(state), 'another seed', other(JSON.parse(puzzle.firstState)));
        expect(await pages()).toEqual(real);
        expect(real.join()).not.toContain(puzzle.seed);
        await store(stored, row.state, puzzle.seed, puzzle.firstState);
        return ++moves === 8 ? 'stop' : null;
      });
      expect(moves).toBeGreaterThan(0);
    },
  );
});
