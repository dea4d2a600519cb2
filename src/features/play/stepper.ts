import { msg, type Message } from '../../engine/message.ts';
import { template, withQuery, type Link, type Part } from '../../web/page.ts';

interface Step extends Link {
  id: string;
  mark: string;
  /** The key that presses it. */
  key: string | null;
  disabled: boolean;
}

const stepperPart = template<{ back: Step[]; place: Message; forward: Step[] }>('play/stepper');

/** Links through the moves of a finished game. */
export function stepper(path: string, step: number, first: number, last: number): Part {
  const to = (wanted: number): Pick<Step, 'path' | 'disabled'> => {
    const move = Math.min(last, Math.max(first, wanted));
    return { path: withQuery(path, { move }), disabled: move === step };
  };
  return stepperPart({
    back: [
      { id: 'first', label: msg('First move'), mark: '«', key: null, ...to(first) },
      { id: 'previous', label: msg('Previous move'), mark: '‹', key: 'arrowleft', ...to(step - 1) },
    ],
    place: step === 0 ? msg('The start') : msg('Move {step} of {last}', { step, last }),
    forward: [
      { id: 'next', label: msg('Next move'), mark: '›', key: 'arrowright', ...to(step + 1) },
      { id: 'last', label: msg('Last move'), mark: '»', key: null, ...to(last) },
    ],
  });
}
