import { checkAccountName } from '../../core/identity/names.ts';
import { onOneLine } from '../../engine/text.ts';

/** Someone whom the provider has vouched for. Only the issuer and the subject say who they are. */
export interface Person {
  issuer: string;
  subject: string;
  /** What they would know that account by. */
  label: string;
  /** A name that Parlour would accept, or the empty string. */
  name: string;
}

const LONGEST_LABEL = 100;

/** The provider's names for them, as text that a database can hold and a page can show. */
function textsIn(claims: Record<string, unknown>, names: string[]): string[] {
  return names
    .map((name) => claims[name])
    .filter((value) => typeof value === 'string')
    .map(onOneLine)
    .filter(Boolean);
}

export function personFrom(
  issuer: string,
  subject: string,
  claims: Record<string, unknown>,
): Person {
  const [label = subject] = textsIn(claims, ['preferred_username', 'name', 'nickname']);
  const name = textsIn(claims, ['name', 'nickname', 'preferred_username'])
    // A user name is often an e-mail address, which other players should not see.
    .filter((text) => !text.includes('@'))
    .map((text) => checkAccountName(text))
    .find((checked) => checked.ok);
  return {
    issuer,
    subject,
    label: [...label].slice(0, LONGEST_LABEL).join(''),
    name: name?.value ?? '',
  };
}
