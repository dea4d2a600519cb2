export const MOST_FAILURES = 20;
const LONGEST_DETAIL = 300;

/** The same thing gone wrong, once or more. The time and the request are those of the latest. */
export interface Failure {
  at: Date;
  what: string;
  detail: string;
  requestId: string | null;
  times: number;
}

interface LoggedError {
  type?: string;
  code?: string | number;
  message?: string;
}

interface Line {
  time: number;
  msg?: string;
  requestId?: string;
  reason?: string;
  /** A kind of failure, and what is known of it. Whoever logs these keeps data out of them. */
  failure?: string;
  detail?: string;
  err?: LoggedError;
}

/** The latest warnings and errors. It reads the log's finished lines, so all that the log masks stays masked. */
export class RecentFailures {
  #latest: Failure[] = [];

  /** Newest first. */
  get latest(): readonly Failure[] {
    return this.#latest;
  }

  write(line: string): void {
    const {
      time,
      msg: what = '',
      requestId = null,
      reason,
      err,
      ...more
    } = JSON.parse(line) as Line;
    const parts = [more.failure, more.detail, reason, err?.type, err?.code, err?.message];
    const detail = parts.filter(Boolean).join(': ').slice(0, LONGEST_DETAIL);
    // Repeats share a place, or one outage would push out everything else.
    const earlier = this.#latest.find((each) => each.what === what && each.detail === detail);
    const times = (earlier?.times ?? 0) + 1;
    const others = this.#latest.filter((each) => each !== earlier).slice(0, MOST_FAILURES - 1);
    this.#latest = [{ at: new Date(time), what, detail, requestId, times }, ...others];
  }
}
