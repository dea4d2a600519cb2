import { randomFor } from './random.ts';
import { specimensOnEveryPack } from './specimens.ts';

/** Plays over HTTP until the game is over. `clients` are by seat; seat 0's also plays companions. */
export async function playOut(site, clients, path, beforeMove = () => {}) {
  const random = randomFor('play out');
  for (;;) {
    const stored = await site.peek(path);
    const { referee, puzzle } = stored;
    const [seat] = referee.rules.toAct(stored.state);
    if (seat === undefined) return stored;
    if ((await beforeMove(stored)) === 'stop') return stored;

    const ofKind = specimensOnEveryPack.filter(({ kind }) => kind === puzzle.kind);
    const { move } = ofKind.find(({ pack }) => pack.name === puzzle.pack) ?? ofKind[0];
    // An older game's edition of English lacks some of today's words.
    const pack = puzzle.pack === 'en' ? referee.pack : undefined;
    const text = move(referee.view(stored.state, seat), random, pack);
    const answer = await (clients[seat] ?? clients[0]).move(path, text);
    if (answer.status !== 303)
      throw new Error(`${text} answered ${answer.status}: ${answer.read('.error, .notice')}`);
  }
}
