/** Ends a request with an error page that shows this message. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const noSuchPage = (): HttpError =>
  new HttpError(404, 'There is nothing at this address, or it belongs to someone else.');
