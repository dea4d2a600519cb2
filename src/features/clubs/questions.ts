// What a leader is asked about a pasted register, before anyone is added.
import { msg, type Message } from '../../engine/message.ts';
import { refuse, type Refusal } from '../../engine/result.ts';

/** A refusal that one press gets past. Each answer is a button. */
export interface Question extends Refusal {
  details: Message[];
  answers: { name: 'lines' | 'repeats'; value: string; label: Message; primary: boolean }[];
}

export function aboutLines(details: Message[]): Question {
  const reason = msg(
    'Nobody has been added yet. {count, plural, one {One line does} other {# lines do}} not look like just a name. Tidy up like this?',
    { count: details.length },
  );
  return {
    ...refuse(reason),
    details,
    answers: [
      { name: 'lines', value: 'tidy', label: msg('Tidy up, and make the cards'), primary: true },
      { name: 'lines', value: 'keep', label: msg('Keep every line as it is'), primary: false },
    ],
  };
}

export function aboutRepeats(known: string[], fresh: string[]): Question {
  const reason = msg(
    'Nobody has been added yet. The club already has {count, plural, one {one} other {#}} of these names.',
    { count: known.length },
  );
  const onlyNew = msg('Add only the {count, plural, one {new one} other {# new ones}}', {
    count: fresh.length,
  });
  const all = msg('{count, plural, one {Add another of that name} other {Add all #}}', {
    count: known.length + fresh.length,
  });
  const ifNew = <T>(item: T): T[] => (fresh.length > 0 ? [item] : []);
  return {
    ...refuse(reason),
    details: [
      ...ifNew(msg('<b>New:</b> {fresh}.', { fresh })),
      msg('<b>Here already:</b> {known}. Anyone added again gets a number.', { known }),
    ],
    answers: [
      ...ifNew({ name: 'repeats' as const, value: 'skip', label: onlyNew, primary: true }),
      { name: 'repeats', value: 'add', label: all, primary: false },
    ],
  };
}
