import { isUtf8 } from 'node:buffer';
import { Router, urlencoded, type RequestHandler } from 'express';
import { msg } from '../../engine/message.ts';
import { HttpError } from '../http-error.ts';

const LARGEST_FORM = 16 * 1024;
const MOST_FIELDS = 30;
/** Room for a pasted list well past its limit, which is then refused in words, and kept. */
const LARGEST_PASTE = 512 * 1024;
/** A box to tick for each member of a full club. */
const MOST_TICKS = 250;

export const tooLarge = (): HttpError =>
  new HttpError(413, msg('That form was larger than any of ours can be.'));

const garbled = (): HttpError =>
  new HttpError(400, msg('The request was not percent-encoded UTF-8, so it could not be read.'));

/** The parsers would let a broken escape through, as text that nobody typed. */
function checkEscapes(text: string): void {
  try {
    decodeURIComponent(text);
  } catch {
    throw garbled();
  }
}

/** Judges by the headers alone, where the parser would wait for all of a body that it refuses. */
const checkEnvelope =
  (limit: number): RequestHandler =>
  (req, _res, next) => {
    const length = Number(req.get('Content-Length'));
    if (length > limit) throw tooLarge();
    // Ignoring such a body would do what the sender did not ask: start a game without its options.
    if (length !== 0 && req.is('urlencoded') === false)
      throw new HttpError(
        415,
        msg('Send the fields as a form: application/x-www-form-urlencoded.'),
      );
    checkEscapes(req.url);
    next();
  };

/** Afterwards, every field of the form and the query is one string that a database can hold. */
const checkFields: RequestHandler = (req, _res, next) => {
  const fields = [...Object.entries(req.query), ...Object.entries((req.body ?? {}) as object)];
  if (fields.some(([name, value]) => typeof value !== 'string' || name.includes('['))) {
    throw new HttpError(400, msg('A field was sent twice, or nested. Send each field once.'));
  }
  if (req.url.includes('%00') || fields.some((field) => field.join().includes('\0'))) {
    throw new HttpError(400, msg('The request held a NUL character, which no field accepts.'));
  }
  next();
};

function readForm(limit: number, parameterLimit: number): RequestHandler[] {
  return [
    checkEnvelope(limit),
    urlencoded({
      limit,
      parameterLimit,
      inflate: false,
      verify(_req, _res, body) {
        if (!isUtf8(body)) throw garbled();
        checkEscapes(body.toString());
      },
    }),
    checkFields,
  ];
}

/** `largeForms` are the patterns of the routes that take pasted text. */
export function readFields(largeForms: string[]): Router {
  const router = Router();
  const done: RequestHandler = (_req, _res, next) => next('router');
  for (const pattern of largeForms) router.post(pattern, readForm(LARGEST_PASTE, MOST_TICKS), done);
  return router.use(readForm(LARGEST_FORM, MOST_FIELDS));
}
