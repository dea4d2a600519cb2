// Sets and marks the drills of any game, and second tries at a player's own moves.
import { chanceFrom } from '../engine/chance.ts';
import { isPoor, type Grade } from '../engine/coach.ts';
import type { GameDefinition } from '../engine/definition.ts';
import type { Drill, Marked, Posed, Question } from '../engine/drill.ts';
import { msg, sentences, type Message } from '../engine/message.ts';
import type { Pack } from '../engine/pack.ts';
import { isPlayed, Referee, type Deal } from '../engine/referee.ts';
import { at, ok, unwrap, type Result } from '../engine/result.ts';
import type { GameTypes, SeatNumber } from '../engine/rules.ts';
import { Match } from './match.ts';

/** A level that this many deals do not give makes way for the one below. */
const DEALS_A_LEVEL = 150;

const FLUKE = msg('It would have won, but you couldn’t have known that then.');

/** A position, and what is asked about it. It must survive JSON. */
export interface Exercise extends Omit<Deal, 'pack'> {
  state: unknown;
  seat: SeatNumber;
  /** Null in a position from the player's own game, where any move as good as the coach's is right. */
  question: (Question & { type: string }) | null;
  /** What they played there. */
  played?: string;
}

/** How an exercise ended. */
export interface Mark {
  right: boolean;
  /** Null, like `why`, for a player who gave up. */
  played: string | null;
  why: Message | null;
  grade: Grade | null;
  /** Whether the exercise's state is now the one that the move left. */
  after: boolean;
  answer: string | null;
  explanation: Message;
}

/** There is no mark while the player is still arranging their move, as with a fleet. */
export interface Attempted {
  state: unknown;
  mark: Mark | null;
}

export function drillOf({ kind, drills }: GameDefinition, type: string): Drill<GameTypes> {
  const drill = drills?.[type];
  if (!drill) throw new Error(`${kind} has no drill ${type}`);
  return drill;
}

export interface Order {
  type: string;
  level: number;
  seed: string;
  /** The fingerprints of deals that it must not be. */
  avoid: readonly string[];
}

export function setDrill(
  game: GameDefinition,
  { type, level: wanted, seed: base, avoid }: Order,
  pack: Pack,
): { exercise: Exercise; level: number } {
  const drill = drillOf(game, type);
  for (let level = wanted; level >= 0; level--) {
    for (let deal = 0; deal < DEALS_A_LEVEL; deal++) {
      const seed = `${base}:${level}:${deal}`;
      const random = chanceFrom(seed)('drill');
      const match = new Match(game, { seed, pack, config: drill.configFor(level, random, pack) });
      if (avoid.some((print) => print === game.fingerprint?.(match.state))) continue;
      const question = drill.set(match, level, random, pack);
      if (!question) continue;
      const position = { seed, rulesVersion: game.rules.version, state: match.state, seat: 0 };
      return { exercise: { ...position, question: { ...question, type } }, level };
    }
  }
  throw new Error(`No deal from the pack "${pack.name}" gave a ${type} drill in ${game.kind}`);
}

/** Marks one exercise. */
export class Examiner {
  readonly #referee: Referee;
  readonly #view: unknown;

  constructor(
    private readonly game: GameDefinition,
    private readonly exercise: Exercise,
    private readonly pack: Pack,
  ) {
    this.#referee = new Referee(game, { ...exercise, pack });
    this.#view = this.#referee.view(exercise.state, exercise.seat);
  }

  giveUp(): Attempted {
    return this.#ending({ right: false });
  }

  answer(typed: string): Result<Attempted> {
    const { state, seat, question } = this.exercise;
    if (question && drillOf(this.game, question.type).askFor) return this.#mark(question, typed);
    const played = this.#referee.play(state, seat, typed);
    if (!played.ok) return played;
    const { move } = at(played.value.logged, 0);
    if (!isPlayed(move)) return ok(this.giveUp());
    return question ? this.#mark(question, move) : ok(this.#judge(move, played.value.state));
  }

  #posed(question: Question): Posed<GameTypes> {
    return { ...question, state: this.exercise.state, view: this.#view, pack: this.pack };
  }

  #mark(question: Question & { type: string }, played: string): Result<Attempted> {
    const marked: Result<Marked> = drillOf(this.game, question.type).mark(
      played,
      this.#posed(question),
    );
    return marked.ok ? ok(this.#ending({ ...marked.value, played })) : marked;
  }

  #judge(played: string, state: unknown): Attempted {
    const [referee, { seat }] = [this.#referee, this.exercise];
    const after = referee.view(state, seat);
    const turn = { before: this.#view, move: unwrap(referee.parse(played)), after };
    const [verdict] = this.game.coach?.review([turn], after, this.pack).verdicts ?? [];
    if (!verdict)
      return referee.rules.toAct(state).includes(seat) ? { state, mark: null } : this.giveUp();
    const { grade, lesson, showsAfter = false } = verdict;
    const isFluke = isPoor(grade) && referee.outcome(state)?.[seat]?.result === 'won';
    const why = sentences(lesson, isFluke ? FLUKE : null);
    const mark = { right: !isPoor(grade), played, why, grade, after: showsAfter };
    return this.#ending(mark, showsAfter ? state : undefined);
  }

  #solution(): Pick<Mark, 'answer' | 'explanation'> {
    const { question } = this.exercise;
    if (question) {
      const explanation = drillOf(this.game, question.type).explain(this.#posed(question));
      return { answer: question.answer, explanation };
    }
    if (!this.game.coach) throw new Error(`${this.game.kind} has no coach`);
    const { move, why } = this.game.coach.hint(this.#view, this.pack);
    return { answer: move, explanation: why };
  }

  #ending(mark: Pick<Mark, 'right'> & Partial<Mark>, state = this.exercise.state): Attempted {
    const unplayed = { played: null, why: null, grade: null, after: false };
    return { state, mark: { ...unplayed, ...this.#solution(), ...mark } };
  }
}
