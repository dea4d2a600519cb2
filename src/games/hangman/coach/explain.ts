import { tenths } from '../../../engine/arithmetic.ts';
import { msg, type Message } from '../../../engine/message.ts';
import { at } from '../../../engine/result.ts';
import type { Judgement } from './judge.ts';
import { capitals, named, namedFirst, portion, riskOf } from './wording.ts';

/** A chance of losing that is greater by this much is worth a mention. */
const NOTABLE_RISK = 0.1;

function praise({ position, played, grade }: Judgement): Message {
  const total = position.words.length;
  const letter = namedFirst(played.letter);
  if (total === 1) return msg('{letter} was in the only word left.', { letter });
  if (played.holders === total) {
    return msg(
      '{letter} was in {total, plural, =2 {both words} other {all # words}}, so it could not miss.',
      { letter, total },
    );
  }
  const some = portion(played.holders, total);
  return grade === 'luck'
    ? msg(
        '{letter} was in {some} of the {total, number} words, and every other letter that could fit was just as much of a gamble.',
        { letter, some, total },
      )
    : msg(
        '{letter} was in {some} of the {total, number} words, and the coach found nothing clearly better.',
        { letter, some, total },
      );
}

function certainMiss({ position: { words }, played: { letter } }: Judgement): Message {
  return words.length === 1
    ? msg('Only <define>{word}</define> on the game’s list still fitted, and it has no {letter}.', {
        word: capitals(at(words, 0).word),
        letter: capitals(letter),
      })
    : msg('No listed word that still fitted had {letter} in it, so it was a certain miss.', {
        letter: named(letter),
      });
}

function riskier({ played, best }: Judgement): Message {
  return msg(
    'Your risk of running out of lives was {risk} with {letter}, and {betterRisk} with {better}.',
    {
      letter: named(played.letter),
      risk: riskOf(played.risk),
      better: named(best.letter),
      betterRisk: riskOf(best.risk),
    },
  );
}

function inFewerWords({ position, played, best }: Judgement, saving: number): Message {
  const total = position.words.length;
  const [letter, better] = [namedFirst(played.letter), named(best.letter)];
  const some = portion(played.holders, total);
  if (best.next) {
    return msg(
      '{letter} was in {some} of the {total, number} words, but {better} was in every one, and with {next} to follow would have saved about {saving, plural, one {# miss} other {# misses}}.',
      { letter, some, total, better, next: named(best.next), saving },
    );
  }
  return best.holders === total
    ? msg(
        '{letter} was in {some} of the {total, number} words, but {better} was in every one and would have saved about {saving, plural, one {# miss} other {# misses}}.',
        { letter, some, total, better, saving },
      )
    : msg(
        '{letter} was in {some} of the {total, number} words, but {better} was in {more} and would have saved about {saving, plural, one {# miss} other {# misses}}.',
        { letter, some, total, better, more: portion(best.holders, total), saving },
      );
}

/** For a letter in at least as many words as the coach's, whose fault shows only later. */
function worseLater({ position, played, best }: Judgement, saving: number): Message {
  const [letter, better] = [namedFirst(played.letter), named(best.letter)];
  const inMore = played.holders > best.holders;
  if (position.adversary === 'honest') {
    return inMore
      ? msg(
          '{letter} was in more words, but {better} tells them apart better and would have saved about {saving, plural, one {# miss} other {# misses}}.',
          { letter, better, saving },
        )
      : msg(
          '{letter} was in just as many words, but {better} tells them apart better and would have saved about {saving, plural, one {# miss} other {# misses}}.',
          { letter, better, saving },
        );
  }
  return inMore
    ? msg(
        '{letter} was in more words, but {better} leaves less room to dodge and would have saved about {saving, plural, one {# miss} other {# misses}}.',
        { letter, better, saving },
      )
    : msg(
        '{letter} was in just as many words, but {better} leaves less room to dodge and would have saved about {saving, plural, one {# miss} other {# misses}}.',
        { letter, better, saving },
      );
}

/** For a saving of more misses than the player had lives to make. */
function longerRoad({ played, best }: Judgement, saving: number): Message {
  return msg(
    'Completing the word takes about {saving, plural, one {# more miss} other {# more misses}} after {letter} than after {better}.',
    { saving, letter: named(played.letter), better: named(best.letter) },
  );
}

/** One plain sentence on the grade. */
export function explain(judgement: Judgement): Message {
  const { position, played, best } = judgement;
  if (best === played) return praise(judgement);
  if (played.holders === 0) return certainMiss(judgement);
  const saving = played.misses - best.misses;
  if (played.risk - best.risk >= NOTABLE_RISK || saving < 0.05) return riskier(judgement);
  if (saving > position.livesLeft) return longerRoad(judgement, tenths(saving));
  return best.holders > played.holders
    ? inFewerWords(judgement, tenths(saving))
    : worseLater(judgement, tenths(saving));
}
