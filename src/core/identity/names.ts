import { LRUCache } from 'lru-cache';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { ok, refuse, type Result } from '../../engine/result.ts';
import { onOneLine } from '../../engine/text.ts';
import { isInvisible, looksOf } from './looks.ts';
import { isObscene } from './obscene-names.ts';
import { isReserved } from './reserved-names.ts';

export const LONGEST_NAME = 40;

// The names that Parlour gives are stored and exported in English.
export const GUEST_NAME = 'Guest';
export const FORMER_PLAYER = 'Former player';
const HIDDEN_NAME = 'Hidden name';

export type NameFault = 'invisible' | 'reserved' | 'obscene';

// Every move shows every seat's name.
const faults = new LRUCache<string, NameFault | 'none'>({
  max: 10_000,
  memoMethod(name) {
    if (isInvisible(name)) return 'invisible';
    if (name !== GUEST_NAME && isReserved(name)) return 'reserved';
    return isObscene(name) ? 'obscene' : 'none';
  },
});

/** Why a name is refused when typed, and hidden if it is stored already. */
export function faultOf(name: string): NameFault | null {
  const fault = faults.memo(name);
  return fault === 'none' ? null : fault;
}

const REFUSALS: Record<NameFault, Message> = {
  invisible: msg('Enter a name for other players to see.'),
  reserved: msg('That looks like a name that Parlour itself uses. Choose another.'),
  obscene: msg('That name could be read as rude. Choose another, or spell it differently.'),
};

/** "Guest" passes, so that a guest can keep it. */
export function checkName(text: string): Result<string> {
  const name = onOneLine(text.normalize('NFC'));
  if ([...name].length > LONGEST_NAME)
    return refuse(msg('A name has at most {most} characters.', { most: LONGEST_NAME }), 'name');
  const fault = faultOf(name);
  return fault ? refuse(REFUSALS[fault], 'name') : ok(name);
}

/** As `checkName`, for someone who is no guest. */
export function checkAccountName(text: string): Result<string> {
  const name = checkName(text);
  return name.ok && name.value === GUEST_NAME ? refuse(REFUSALS.reserved, 'name') : name;
}

/** A name for others to see. */
export interface Label {
  shown: Name;
  /** As it reads in English, for exports and for comparing. */
  text: string;
  /** Whether a namesake must take a number, and leave this as it is. */
  fixed?: boolean;
}

/** The label for a name that a person chose. One who typed "Former player" is not one. */
export function labelOf(name: string): Label {
  if (faultOf(name)) return { shown: msg('Hidden name'), text: HIDDEN_NAME };
  return { shown: name === GUEST_NAME ? msg('Guest') : name, text: name };
}

export function numbered({ shown, text }: Label, number: string): Label {
  return {
    shown:
      typeof shown === 'string'
        ? `${shown} ${number}`
        : msg('{name} {number}', { name: shown, number }),
    text: `${text} ${number}`,
  };
}

/** Numbers the labels that look alike, in order, passing over any number that would make a new pair. */
export function numberNamesakes(labels: readonly Label[]): Label[] {
  const owners = new Map<string, Set<Label>>();
  const firstFixed = new Map<string, number>();
  for (const [index, label] of labels.entries()) {
    for (const look of looksOf(label.text)) {
      owners.set(look, (owners.get(look) ?? new Set<Label>()).add(label));
      if (label.fixed && !firstFixed.has(look)) firstFixed.set(look, index);
    }
  }
  const taken = new Set(owners.keys());
  const lastNumbers = new Map<string, number>();

  return labels.map((label, index) => {
    const looks = looksOf(label.text);
    if (looks.every((look) => owners.get(look)?.size === 1)) return label;
    if (label.fixed && looks.every((look) => firstFixed.get(look) === index)) return label;
    for (let number = (lastNumbers.get(looks.join()) ?? 0) + 1; ; number++) {
      const candidate = numbered(label, String(number));
      if (looksOf(candidate.text).some((look) => taken.has(look))) continue;
      for (const look of looksOf(candidate.text)) taken.add(look);
      lastNumbers.set(looks.join(), number);
      return candidate;
    }
  });
}

export function labelsApart(labels: readonly Label[]): Name[] {
  return numberNamesakes(labels).map(({ shown }) => shown);
}

/** A user's stored name as a page shows it: worded if it is "Guest", and hidden if it has a fault. */
export function shownName(name: string): Name {
  return labelOf(name).shown;
}

/** Users' stored names, to be shown together. For seats, which may have no user, see `namesOfSeats`. */
export function namesApart(names: readonly string[]): Name[] {
  return labelsApart(names.map(labelOf));
}
