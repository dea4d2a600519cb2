import { urlencoded, type RequestHandler } from 'express';
import { HttpError } from '../http-error.ts';

const LARGEST_FORM = '16kb';
const MOST_FIELDS = 30;

/** Afterwards, every field of the form and the query is one string that a database can hold. */
const checkFields: RequestHandler = (req, _res, next) => {
  const fields = [...Object.entries(req.query), ...Object.entries((req.body ?? {}) as object)];
  if (fields.some(([name, value]) => typeof value !== 'string' || name.includes('['))) {
    throw new HttpError(400, 'A field was sent twice, or nested. Send each field once.');
  }
  if (req.url.includes('%00') || fields.some(([, value]) => (value as string).includes('\0'))) {
    throw new HttpError(400, 'The request held a NUL character, which no field accepts.');
  }
  next();
};

export function readFields(): RequestHandler[] {
  return [
    urlencoded({ limit: LARGEST_FORM, parameterLimit: MOST_FIELDS, inflate: false }),
    checkFields,
  ];
}
