// Reads the errors of openid-client, whose other fields can hold the provider's whole answer.
import { SsoFailure } from './failure.ts';

interface Fault extends Error {
  code?: unknown;
  status?: unknown;
  /** The provider's word for what is wrong, such as `invalid_client`. */
  error?: unknown;
  parameters?: { error?: unknown };
  /** Where a comparison failed, what was compared. */
  attribute?: unknown;
  body?: { issuer?: unknown };
}

const DEEPEST_CAUSE = 4;
const OUTAGE =
  /^(fetch failed|terminated|TimeoutError|HTTP (5\d\d|429)|server_error|temporarily_unavailable)$/;

function factsIn(error: unknown, depth = 0): string[] {
  if (typeof error !== 'object' || error === null || depth > DEEPEST_CAUSE) return [];
  if (Array.isArray(error)) return factsIn(error[0], depth + 1);
  const { name, message, code, status, cause, attribute, body, ...fault } = error as Fault;
  const word = fault.error ?? fault.parameters?.error;
  // The library's messages are fixed texts, and so are those of fetch. A parser's can quote its input.
  const isFixed = String(code).startsWith('OAUTH_') || OUTAGE.test(message);
  const facts = [
    error instanceof Error && (isFixed ? message : typeof code === 'string' ? code : name),
    typeof status === 'number' && `HTTP ${status}`,
    typeof word === 'string' && /^[a-z_]{1,40}$/.test(word) && word,
    attribute === 'issuer' && `it calls itself ${String(body?.issuer).slice(0, 200)}`,
  ];
  return [...facts.filter((fact) => fact !== false), ...factsIn(cause, depth + 1)];
}

export function failureOf(step: 'discovery' | 'answer', error: unknown): SsoFailure {
  const facts = [...new Set(factsIn(error))];
  const detail = [step, ...facts].join(': ');
  if (step === 'discovery' || facts.some((fact) => OUTAGE.test(fact)))
    return new SsoFailure('unreachable', detail);
  return new SsoFailure(facts.includes('access_denied') ? 'declined' : 'unverified', detail);
}
