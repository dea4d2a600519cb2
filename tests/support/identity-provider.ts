import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';
import MemoryAdapter from 'oidc-provider/lib/adapters/memory_adapter.js';

export const CLIENT_SECRET = 'a secret: with + and % in it';

const newKey = () => ({
  ...generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' }),
  kid: 'only',
});

// The library's own pages fetch a font from outside.
const LOGIN_PAGE = `<!doctype html><html lang="en"><title>Provider</title><link rel="icon" href="data:,">
  <form method="post"><label>User <input name="user"></label>
  <button>Sign in</button><button name="cancel" value="1">Cancel</button></form>`;
const LIFETIMES = ['AccessToken', 'Grant', 'IdToken', 'Interaction', 'Session'];

/** A real OpenID Connect provider on loopback. It knows anyone who types a user name. */
export class IdentityProvider {
  /** Claims by user name. */
  people = {};
  /** Given a request, this may answer in the provider's place, and return true. */
  intercept = null;

  async open() {
    this.key = newKey();
    this.server = createServer((req, res) => {
      if (this.intercept?.(req, res)) return;
      if (req.url.startsWith('/interaction/')) this.#interact(req, res).catch(() => res.end());
      else this.handle(req, res);
    });
    // To a browser, this is another site than 127.0.0.1.
    await once(this.server.listen(0, 'localhost'), 'listening');
    this.issuer = `http://localhost:${this.server.address().port}`;
    this.settings = {
      OIDC_ISSUER: this.issuer,
      OIDC_CLIENT_ID: 'parlour',
      OIDC_CLIENT_SECRET: CLIENT_SECRET,
    };
    return this.register('http://127.0.0.1');
  }

  /** Makes the site at this address the provider's one client. */
  register(siteUrl, method = 'client_secret_basic') {
    const client = {
      client_id: 'parlour',
      redirect_uris: [`${siteUrl}/sso/callback`],
      token_endpoint_auth_method: method,
      ...(method !== 'none' && { client_secret: CLIENT_SECRET }),
    };
    this.provider = new Provider(this.issuer, {
      // Its default, chosen on purpose, so that it prints no warning.
      adapter: class extends MemoryAdapter {},
      clients: [client],
      clientAuthMethods: [method],
      jwks: { keys: [this.key] },
      cookies: { keys: ['for tests'] },
      pkce: { required: () => true },
      claims: { openid: ['sub'], profile: ['name', 'preferred_username', 'email'] },
      features: { devInteractions: { enabled: false }, rpInitiatedLogout: { enabled: false } },
      ttl: Object.fromEntries(LIFETIMES.map((name) => [name, 600])),
      findAccount: (_ctx, sub) => ({
        accountId: sub,
        claims: () => ({ sub, ...this.people[sub] }),
      }),
      renderError: (ctx, { error }) => void (ctx.body = error),
    });
    this.handle = this.provider.callback();
    return this;
  }

  /** Drops every request, until `intercept` is cleared. */
  goDown() {
    this.intercept = (req) => req.destroy();
  }

  /** Goes through the provider's pages with no browser, and returns the path that they lead back to. */
  async visit(address, fields) {
    const cookies = new Map();
    let url = new URL(address);
    while (url.origin === this.issuer) {
      const form = url.pathname.startsWith('/interaction/');
      const { headers, status } = await fetch(url, {
        redirect: 'manual',
        headers: { Cookie: [...cookies.values()].join('; ') },
        ...(form && { method: 'POST', body: new URLSearchParams(fields) }),
      });
      if (!headers.has('location')) throw new Error(`The provider answered ${status}`);
      for (const line of headers.getSetCookie())
        cookies.set(line.split('=')[0], line.split(';')[0]);
      url = new URL(headers.get('location'), url);
    }
    return url.pathname + url.search;
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async #interact(req, res) {
    if (req.method === 'GET') return res.setHeader('Content-Type', 'text/html').end(LOGIN_PAGE);
    const { user: accountId, cancel } = Object.fromEntries(new URLSearchParams(await text(req)));
    if (cancel) return this.provider.interactionFinished(req, res, { error: 'access_denied' });
    const grant = new this.provider.Grant({ accountId, clientId: 'parlour' });
    grant.addOIDCScope('openid profile');
    const consent = { grantId: await grant.save() };
    return this.provider.interactionFinished(req, res, { login: { accountId }, consent });
  }
}

/** A provider for the tests of one file. Call this before `useSite`, which needs its settings. */
export function useIdentityProvider() {
  const provider = new IdentityProvider();
  beforeAll(() => provider.open());
  afterAll(() => provider.close());
  afterEach(() => void (provider.intercept = null));
  return provider;
}

/** Where a page that leaves for the provider is going. */
export const addressIn = (page) => page.headers.refresh.replace('0; url=', '');

/** Starts a sign-on, passes the provider as `user`, and returns the callback's path, not yet visited. */
export async function callbackFor(provider, client, user, fields) {
  return provider.visit(addressIn(await client.post('/sso', fields)), { user });
}
