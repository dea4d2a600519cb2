import { at } from '../../../engine/result.ts';
import { namesOf, type Cell } from '../sea.ts';
import { leadsOf, touch, type Survey } from './survey.ts';

/** A whole percentage. Only the impossible gets 0, and only the certain 100. */
export function percentOf(chance: number): number {
  if (chance === 0) return 0;
  return chance === 1 ? 100 : Math.min(99, Math.max(1, Math.round(100 * chance)));
}

/** The chance of a hit as a message takes it, from 0 to 1, and rounded as on the map. */
export const chanceAt = ({ heat }: Survey, cell: Cell): number => percentOf(at(heat, cell)) / 100;

/** How a shot lies to the earlier hits that it follows up. */
export interface FollowUp {
  /** Beside one hit, in line with one further off, or in line with several. */
  way: 'beside' | 'inLine' | 'several';
  hits: string[];
}

/** Null for a shot that follows up no hit. */
export function followUpAt(survey: Survey, cell: Cell): FollowUp | null {
  const { size } = survey.sea;
  const leads = leadsOf(survey, cell);
  if (leads.length === 0) return null;
  const hits = namesOf(size, leads);
  if (leads.length > 1) return { way: 'several', hits };
  return { way: touch(size, cell, at(leads, 0)) ? 'beside' : 'inLine', hits };
}

export function isSameFollowUp(one: FollowUp, other: FollowUp): boolean {
  return (
    one.way === other.way &&
    one.hits.length === other.hits.length &&
    one.hits.every((hit) => other.hits.includes(hit))
  );
}

/** Whether some square is a likelier hit, by enough to show on the map. */
export function hasHotter({ heat }: Survey, cell: Cell): boolean {
  return percentOf(Math.max(...heat)) > percentOf(at(heat, cell));
}
