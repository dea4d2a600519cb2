import type { Grade } from '../../engine/coach.ts';
import { msg, type Message } from '../../engine/message.ts';
import { template, type Part } from '../../web/page.ts';

/** Each has a mark as well as a colour, as in chess. */
const LOOKS: Record<Grade, { label: Message; mark: string }> = {
  best: { label: msg('Best'), mark: '★' },
  good: { label: msg('Good'), mark: '✓' },
  inaccuracy: { label: msg('Inaccuracy'), mark: '?!' },
  mistake: { label: msg('Mistake'), mark: '?' },
  blunder: { label: msg('Blunder'), mark: '??' },
  luck: { label: msg('Pure luck'), mark: '~' },
};

export const GRADES = Object.keys(LOOKS) as Grade[];

const badge = template<{ grade: Grade; label: Message; mark: string }>('coach/grade');

export const gradeBadge = (grade: Grade): Part => badge({ grade, ...LOOKS[grade] });
