import ipaddr from 'ipaddr.js';
import { OperatorError } from '../operator-error.ts';

export interface OidcSettings {
  issuer: URL;
  clientId: string;
  /** Null for a public client. */
  clientSecret: string | null;
}

export const ISSUER_FORM =
  'the provider’s issuer, such as https://id.example.com, with no /.well-known part, and with http only for localhost or a loopback address';

function isLoopback(hostname: string): boolean {
  const address = hostname.replace(/^\[|\]$/g, '');
  if (!ipaddr.isValid(address)) return hostname === 'localhost';
  return ipaddr.parse(address).range() === 'loopback';
}

export function isIssuer(text: string): boolean {
  // Given the address of a discovery document, the library would not check whose document it is.
  if (!/^https?:\/\/[^\s?#@]+$/i.test(text) || !URL.canParse(text)) return false;
  const { protocol, hostname, pathname } = new URL(text);
  return !pathname.includes('/.well-known') && (protocol === 'https:' || isLoopback(hostname));
}

/** Null if none of the three is set. */
export function oidcSettings(given: {
  OIDC_ISSUER?: string;
  OIDC_CLIENT_ID?: string;
  OIDC_CLIENT_SECRET?: string;
}): OidcSettings | null {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: secret } = given;
  if (issuer && clientId)
    return { issuer: new URL(issuer), clientId, clientSecret: secret ?? null };
  if (issuer) throw new OperatorError('OIDC_CLIENT_ID must be set along with OIDC_ISSUER.');
  if (clientId) throw new OperatorError('OIDC_ISSUER must be set along with OIDC_CLIENT_ID.');
  if (!secret) return null;
  throw new OperatorError(
    'OIDC_ISSUER and OIDC_CLIENT_ID must be set along with OIDC_CLIENT_SECRET.',
  );
}
