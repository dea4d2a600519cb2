import type { Message } from './message.ts';

/** Why some input was not accepted, in words for the person who typed it. */
export interface Refusal {
  ok: false;
  reason: Message;
  /** The form field at fault, where there is more than one. */
  field?: string;
}

export type Result<T> = { ok: true; value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(reason: Message, field?: string): Refusal {
  return field === undefined ? { ok: false, reason } : { ok: false, reason, field };
}

/** For input that is known to be good, such as a stored move: a refusal here is a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(result.reason)}`);
  return result.value;
}

/** The item at an index that is known to exist. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}
