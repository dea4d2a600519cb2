import { msg, type Message } from '../../../engine/message.ts';
import type { Plan } from './plan.ts';
import { likeliestHome, type Reading } from './reading.ts';
import { percent, placeOf } from './wording.ts';

/** A word is given as an example only with this chance. */
const WORTH_NAMING = 0.1;

/** A hint is in the present, and a review in the past. */
type Tense = 'present' | 'past';

function whyCall(plan: Plan & { type: 'call' }, reading: Reading, tense: Tense): Message {
  const { letter } = plan;
  const chance = percent(plan.chance);
  const home = likeliestHome(reading, letter);
  const place = placeOf(home);
  const [first, second] = home.guesses
    .filter((guess) => guess.chance >= WORTH_NAMING && guess.text.includes(letter))
    .map(({ text }) => text);
  if (first && second) {
    return msg(
      '{letter} {tense, select, past {was} other {is}} {chance} likely to be there, as {place} could well be <define>{first}</define> or <define>{second}</define>.',
      { letter, tense, chance, place, first, second },
    );
  }
  if (first) {
    return msg(
      '{letter} {tense, select, past {was} other {is}} {chance} likely to be there, as {place} could well be <define>{first}</define>.',
      { letter, tense, chance, place, first },
    );
  }
  return tense === 'past'
    ? msg(
        '{letter} was {chance} likely to be there, and was the most revealing call for the risk.',
        { letter, chance },
      )
    : msg('{letter} is {chance} likely to be there, and is the most revealing call for the risk.', {
        letter,
        chance,
      });
}

/** The case for the coach's move, in one sentence. */
export function explain(plan: Plan, reading: Reading, tense: Tense): Message {
  switch (plan.type) {
    case 'call':
      return whyCall(plan, reading, tense);
    case 'finish':
      return msg(
        '“<define>{text}</define>” {tense, select, past {was} other {is}} {chance} likely, and calling its one missing letter both wins and pays the wedge.',
        { text: plan.shown, tense, chance: percent(plan.chance) },
      );
    case 'solve':
      return msg(
        '“<define>{text}</define>” {tense, select, past {was} other {is}} the likeliest reading ({chance}), and solving wins without risking another spin.',
        { text: plan.shown, tense, chance: percent(plan.chance) },
      );
    case 'pass':
      return msg(
        'There {tense, select, past {was} other {is}} no letter within your means, and no answer in sight.',
        { tense },
      );
  }
}
