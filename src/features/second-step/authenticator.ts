// RFC 6238 with its defaults, which are all that some apps support: SHA-1, 6 digits and 30 seconds.
// The library is loaded when it is first needed.

/** 160 random bits, in base 32. */
export async function newKey(): Promise<string> {
  const { Secret } = await import('otpauth');
  return new Secret({ size: 20 }).base32;
}

/** The `otpauth:` link that adds the key to an app. */
export async function appLink(key: string, site: string, email: string): Promise<string> {
  const { TOTP } = await import('otpauth');
  // Apps split the label at its first colon.
  return new TOTP({ secret: key, issuer: site.replaceAll(':', ' '), label: email }).toString();
}

/** The period whose code this is, if that is the present one or its neighbour. */
export async function periodOf(key: string, digits: string, now: Date): Promise<number | null> {
  const { TOTP } = await import('otpauth');
  const [app, timestamp] = [new TOTP({ secret: key }), now.getTime()];
  const drift = app.validate({ token: digits, timestamp, window: 1 });
  return drift === null ? null : app.counter({ timestamp }) + drift;
}
