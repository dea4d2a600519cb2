// All that Parlour says to the OpenID Connect provider. Whatever goes wrong is an `SsoFailure`.
import type { Configuration } from 'openid-client';
import type { OidcSettings } from '../../settings/oidc.ts';
import { SsoFailure } from './failure.ts';
import { personFrom, type Person } from './person.ts';
import { failureOf } from './provider-errors.ts';

const TIMEOUT_SECONDS = 5;

/** What ties an answer to the request that asked for it, besides the state. */
export interface Checks {
  verifier: string;
  nonce: string;
  redirectUri: string;
}

/** Loaded by the first sign-on, since most sites never need it. */
const library = (): Promise<typeof import('openid-client')> => import('openid-client');

async function discover({ issuer, clientId, clientSecret }: OidcSettings): Promise<Configuration> {
  const oidc = await library();
  const auth: import('openid-client').ClientAuth = (server, ...request) => {
    if (!clientSecret) return oidc.None()(server, ...request);
    const takesBasic =
      server.token_endpoint_auth_methods_supported?.includes('client_secret_basic');
    const method = takesBasic === false ? oidc.ClientSecretPost : oidc.ClientSecretBasic;
    return method(clientSecret)(server, ...request);
  };
  const configuration = await oidc.discovery(issuer, clientId, undefined, auth, {
    timeout: TIMEOUT_SECONDS,
    // The settings allow http for loopback alone.
    execute: issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : [],
  });
  // A provider that signs only with the client's secret has no key to check. TLS vouches for its tokens.
  const algorithms = configuration.serverMetadata().id_token_signing_alg_values_supported;
  if (!algorithms?.every((name) => name.startsWith('HS')))
    oidc.enableNonRepudiationChecks(configuration);
  return configuration;
}

export class Provider {
  #known: Configuration | undefined;
  #asking: Promise<Configuration> | undefined;

  constructor(private readonly settings: OidcSettings) {}

  get host(): string {
    return this.settings.issuer.host;
  }

  /** An operator may leave out the slash after a host that the provider writes, or add one. */
  is(issuer: string): boolean {
    return URL.canParse(issuer) && new URL(issuer).href === this.settings.issuer.href;
  }

  /**
   * Where to send the browser. With `afresh`, the provider asks who they are even if it remembers.
   * Each start looks the provider up again, so that nobody is sent to one that is down.
   */
  async addressFor(state: string, checks: Checks, afresh: boolean): Promise<string> {
    const oidc = await library();
    try {
      return oidc.buildAuthorizationUrl(await this.#discover(), {
        scope: 'openid profile',
        redirect_uri: checks.redirectUri,
        state,
        nonce: checks.nonce,
        code_challenge: await oidc.calculatePKCECodeChallenge(checks.verifier),
        code_challenge_method: 'S256',
        ...(afresh && { prompt: 'login' }),
      }).href;
    } catch (error) {
      throw failureOf('discovery', error);
    }
  }

  /** Exchanges the answer that the browser has brought back. No token is kept. */
  async identify(answer: URLSearchParams, state: string, checks: Checks): Promise<Person> {
    const oidc = await library();
    const configuration =
      this.#known ??
      (await this.#discover().catch((error: unknown) => {
        throw failureOf('discovery', error);
      }));
    const tokens = await oidc
      .authorizationCodeGrant(configuration, new URL(`?${answer.toString()}`, checks.redirectUri), {
        expectedState: state,
        expectedNonce: checks.nonce,
        pkceCodeVerifier: checks.verifier,
      })
      .catch((error: unknown) => {
        throw failureOf('answer', error);
      });

    const claims = tokens.claims();
    if (!claims || !this.is(claims.iss) || !/^[^\p{Cc}\p{Cs}]{1,255}$/u.test(claims.sub))
      throw new SsoFailure('unverified', 'answer: the ID token’s issuer or subject is unusable');
    // Many providers keep names out of the ID token. A name is only a suggestion, so this may fail.
    const profile = claims.name
      ? {}
      : await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub).catch(() => ({}));
    return personFrom(claims.iss, claims.sub, { ...claims, ...profile });
  }

  /** Starts that overlap share one request, and a failure is not remembered. */
  async #discover(): Promise<Configuration> {
    this.#asking ??= discover(this.settings).finally(() => (this.#asking = undefined));
    return (this.#known = await this.#asking);
  }
}
