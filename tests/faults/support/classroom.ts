// A teacher who never stops making lists and setting them, their pupils, and a room's host and racers.
import { Client } from '../../support/client.ts';
import { invitationTo } from '../../support/clubs.ts';
import { idOf } from '../../support/site.ts';

const DRAFT = ['otter', 'badger', 'stoat', 'hare'];
const EDITED = ['heron', 'wren', 'curlew', 'kite'];
/** The host lets a round run for this many looks at the screen. */
const LOOKS_A_ROUND = 3;

export class Classroom {
  /** What has been acknowledged. */
  lists = [];
  edited = [];
  assignments = [];
  deleted = [];
  /** The steps that the room has been moved on from. */
  steps = [];

  #chores = [];
  #looks = 0;

  /** Makes its people, and resolves to them as players for a `Crowd`. */
  async open({ url }) {
    const [teacher, pupil, reader, ...racers] = Array.from({ length: 5 }, () => new Client(url));
    await Promise.all([teacher.signUp(), pupil.signUp()]);
    this.club = await teacher.submit('/clubs', { name: 'Owls' });
    await pupil.submit(await invitationTo(teacher, this.club));
    this.room = await teacher.submit('/rooms');
    for (const [index, racer] of racers.entries())
      await racer.submit(`${this.room}/join`, { name: `Racer ${index}` });
    this.list = await teacher.submit('/lists', { title: 'First', words: EDITED.join('\n') });
    const words = { list: idOf(this.list), kind: 'hangman' };
    this.assignment = await teacher.submit(`${this.club}/assignments`, words);

    const seat = ({ cookie }, kind, deal) => ({ cookie, kind, deal });
    return [
      seat(teacher, null, (ask) => this.#teach(ask)),
      seat(teacher, null, (ask) => this.#host(ask)),
      seat(pupil, 'hangman', (ask) => ask(`${this.assignment}/play`, {}, [303])),
      seat(reader, 'hangman', (ask) => ask(`${this.list}/play`, { kind: 'hangman' }, [303])),
      ...racers.map((racer) =>
        seat(racer, 'mastermind', (ask) => ask(this.room, null, [200, 303])),
      ),
    ];
  }

  /** One request at a time, and none twice, so that the work goes on across kills. */
  async #teach(ask) {
    const chore = this.#chores.shift() ?? this.#makeList;
    // A 422 is for a teacher or a club that has all that it may keep.
    await chore.call(this, async (path, fields) => {
      const answer = await ask(path, fields, [303, 422]);
      return answer?.status === 303 ? answer.headers.location : null;
    });
  }

  async #makeList(post) {
    const title = `List ${this.lists.length}`;
    const list = await post('/lists', { title, words: DRAFT.join('\n') });
    if (!list) return;
    this.lists.push(idOf(list));
    this.list = list;
    this.#chores.push(
      async (post) => {
        if (await post(`${list}/edit`, { title, words: EDITED.join('\n'), edition: 1 }))
          this.edited.push(idOf(list));
      },
      (post) => this.#set(post, list),
    );
  }

  /** Every other assignment is deleted again, and the pupil moves on to the rest. */
  async #set(post, list) {
    const path = await post(`${this.club}/assignments`, { list: idOf(list), kind: 'hangman' });
    if (!path) return;
    if (this.lists.length % 2 === 0) {
      this.assignments.push(idOf(path));
      this.assignment = path;
    } else {
      this.#chores.push(async (post) => {
        if (await post(`${path}/delete`, {})) this.deleted.push(idOf(path));
      });
    }
  }

  /** Matches of one round, one after another. */
  async #host(ask) {
    const screen = await ask(this.room, null, [200]);
    if (!screen) return;
    const step = Number(/id="stage-(\d+)"/.exec(screen.html)[1]);
    // After the lobby, each match has three steps: its round, the results and the podium.
    if (step % 3 === 1 && ++this.#looks % LOOKS_A_ROUND !== 0) return;
    const control = step % 3 === 0 ? 'start' : 'skip';
    const fields = { step, kind: 'mastermind', rounds: 1, seconds: 300 };
    if (await ask(`${this.room}/${control}`, fields, [303])) this.steps.push(step);
  }

  /** Reads the tables, and yields what is lost or half written. */
  async *faults(db) {
    yield* this.#faultsInLists(db);
    yield* this.#faultsInAssignments(db);
    yield* this.#faultsInRoom(db);
    const unused = { games: { none: {} }, tasks: { none: {} } };
    for (const { id } of await db.puzzle.findMany({ where: unused }))
      yield `${id}: nothing uses the puzzle`;
  }

  async *#faultsInLists(db) {
    const lists = await db.wordList.findMany();
    for (const token of this.lists) {
      const list = lists.find((each) => each.token === token);
      const words = list && JSON.parse(list.entries).map(({ text }) => text);
      if (!list) yield `${token}: the list is lost`;
      else if (list.edition === 1 && this.edited.includes(token))
        yield `${token}: the edit is lost`;
      else if (`${words}` !== `${list.edition === 1 ? DRAFT : EDITED}`)
        yield `${token}: the list is half edited`;
    }
    const games = await db.game.findMany({ where: { mode: 'list' }, include: { listed: true } });
    for (const { id, status, listed } of games)
      if (!listed || (status === 'over') !== (listed.answer !== null))
        yield `${id}: the run is out of step with its game`;
  }

  async *#faultsInAssignments(db) {
    const stored = await db.assignment.findMany({ include: { tasks: true } });
    const isStored = (id) => stored.some((assignment) => assignment.id === id);
    for (const id of this.assignments) if (!isStored(id)) yield `${id}: the assignment is lost`;
    for (const id of this.deleted) if (isStored(id)) yield `${id}: the assignment has come back`;
    for (const { id, tasks } of stored)
      if (tasks.length !== DRAFT.length) yield `${id}: the assignment lacks tasks`;

    const include = { assigned: true, attempts: true, puzzle: { include: { tasks: true } } };
    const games = await db.game.findMany({ where: { mode: 'assigned' }, include });
    for (const { id, assigned, attempts, puzzle } of games) {
      const word = JSON.parse(puzzle.tasks[0]?.entry ?? '{}').text ?? '';
      const misses = attempts.filter(({ move }) => !word.includes(move.toLowerCase())).length;
      if (assigned?.misses !== misses) yield `${id}: the report is out of step with its game`;
    }
  }

  async *#faultsInRoom(db) {
    const [room] = await db.room.findMany({ include: { players: { include: { game: true } } } });
    const { step, stage, puzzleId, players } = room;
    if (step <= this.steps.at(-1)) yield `the room has gone back to step ${step}`;
    const games = await db.game.findMany({ where: { mode: 'race' } });
    if (games.length !== Math.ceil(step / 3) * players.length) yield 'a round is half dealt';
    for (const game of games.filter(({ status }) => status === 'playing'))
      if (stage !== 'playing' || game.puzzleId !== puzzleId)
        yield `${game.id}: its round has ended`;
    for (const { place, game, total, points, rank } of step > 0 ? players : []) {
      if (game?.puzzleId !== puzzleId) yield `racer ${place} is not in the round`;
      if (total !== points || (rank === null) !== (stage === 'playing'))
        yield `racer ${place} was not scored exactly once`;
    }
  }
}
