import { msg, type Message } from '../engine/message.ts';
import type { Link } from './page.ts';

/** Ends a request with an error page that gives this reason, and may have its own title and links. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly reason: Message,
    /** `mark` is drawn in place of the status, where nothing has gone wrong. */
    readonly page: { title?: Message; ways?: Link[]; mark?: string } = {},
  ) {
    super(reason.english);
  }
}

export const noSuchPage = (): HttpError =>
  new HttpError(404, msg('There is nothing at this address, or it belongs to someone else.'));

/** For a field of the query that is none of the values on offer. */
export const notOneOf = (name: string, values: readonly string[]): HttpError =>
  new HttpError(
    400,
    msg('“{name}” must be one of these: {offered}.', { name, offered: values.join(', ') }),
  );
