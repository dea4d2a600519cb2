import { count, figure, list } from '../../../engine/text.ts';
import type { Judgement } from './judgement.ts';
import { digitsIn } from './symmetry.ts';

/** "the clue from guess 2" */
function brokenClue({ contradictions }: Judgement): string {
  return `the clue from guess ${contradictions[0]?.row.number}`;
}

/** "3.4 codes", but "187 codes": tenths matter only among few. */
export function averageOf(codes: number): number {
  return codes < 20 ? Math.round(codes * 10) / 10 : Math.round(codes);
}

function praise(judgement: Judgement): string {
  const { adviser, played, grade } = judgement;
  const size = adviser.known.codes.length;
  const codes = `${figure(size)} codes`;
  if (size === 1) return 'Only one code fitted every clue, and you found it.';
  if (adviser.aim === 'last') return `It fitted every clue, which is all that a last guess can do.`;
  if (size === 2) return 'Two codes fitted every clue, and nothing could tell you which to try.';

  const effect =
    played.worst === 1
      ? `its clue was sure to single out one of the ${codes}`
      : `it was sure to leave at most ${figure(played.worst)} of the ${codes}`;
  if (!played.couldWin) {
    const test = grade === 'best' ? 'a fine test' : 'a useful test';
    return `It contradicted ${brokenClue(judgement)}, so it couldn’t win, but it was ${test}: ${effect}.`;
  }
  const opening = adviser.known.played.length === 0;
  if (grade === 'best') {
    return opening
      ? `No better opening is known: ${effect}.`
      : `It fitted every clue, and ${effect}.`;
  }
  const start = opening ? 'It is a sound opening' : 'It fitted every clue';
  return `${start}, though ${comparison(judgement)}.`;
}

/** How the coach's guess does better, by the plainest measure that shows it. */
function comparison({ adviser: { best, aim, known }, played }: Judgement): string {
  const size = figure(known.codes.length);
  if (aim === 'last but one' && played.groups < best.groups) {
    return `${best.guess} would have given you ${best.groups} chances in ${size} of winning in time, not ${played.groups}`;
  }
  if (best.worst === 1 && played.worst > 1) {
    return `${best.guess} was sure to single out one code, where yours could leave ${figure(played.worst)}`;
  }
  const [ours, yours] = [averageOf(best.average), averageOf(played.average)];
  if (best.couldWin && !played.couldWin && played.worst === 1) {
    return `${best.guess} could have won at once`;
  }
  if (ours < yours) {
    return `${best.guess} would leave ${count(ours, 'code')} on average, to your ${figure(yours)}`;
  }
  if (best.groups > played.groups) {
    return `${best.guess} could earn ${best.groups} different clues, to your ${played.groups}`;
  }
  return best.couldWin && !played.couldWin
    ? `${best.guess} could have won at once`
    : `${best.guess} leaves codes that are easier to tell apart`;
}

/** Digits of the guess that were already ruled out, unless the coach's guess uses as many. */
function wasted({ adviser: { known, best }, played }: Judgement): string[] {
  const alive = digitsIn(known.space, known.codes);
  const dead = (guess: string): string[] => [...guess].filter((d) => !(alive & (1 << Number(d))));
  const digits = dead(played.guess);
  return digits.length > dead(best.guess).length ? [...new Set(digits)].sort() : [];
}

function fault(judgement: Judgement): string {
  const { adviser, played, repeats } = judgement;
  const { known, aim, best } = adviser;
  if (repeats) return `You had played this as guess ${repeats}, so it could tell you nothing new.`;

  const broken = `It contradicted ${brokenClue(judgement)}`;
  if (known.codes.length === 1) return `${broken}, when only ${best.guess} fitted them all.`;
  if (aim === 'last') return `${broken}, so it couldn’t win, and it was your last guess.`;
  if (played.groups === 1) {
    return 'Every code that still fitted would give it the same clue, so it could tell you nothing.';
  }

  const better = comparison(judgement);
  const out = wasted(judgement);
  if (out.length > 0) return `The clues had already ruled out ${list(out)}, and ${better}.`;
  if (!played.couldWin && best.couldWin) return `${broken}, and ${better}.`;
  const variety = new Set(played.guess).size;
  if (known.played.length === 0 && variety < new Set(best.guess).size) {
    return `It tried only ${count(variety, 'digit')}: ${better}.`;
  }
  return played.couldWin
    ? `It fitted every clue, but ${better}.`
    : `It was a weak test: ${better}.`;
}

/** One sentence on why a guess got its grade. Contradicting a clue is no fault in itself. */
export function explain(judgement: Judgement): string {
  return ['best', 'good'].includes(judgement.grade) ? praise(judgement) : fault(judgement);
}
