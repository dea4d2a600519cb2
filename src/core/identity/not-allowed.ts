import type { Message } from '../../engine/message.ts';

/** The site's rules forbid it. Thrown inside a transaction, it undoes that too. */
export class NotAllowed extends Error {
  constructor(readonly reason: Message) {
    super(reason.english);
  }
}
