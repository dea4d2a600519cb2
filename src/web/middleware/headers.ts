import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Config } from '../../config.ts';

/** The one style element that Turbo adds, for its progress bar. */
const TURBO_STYLE = "'sha256-WAyOw4V+FqDc35lQPyRADLBWbuNK8ahvYEaQIYF1+Ps='";

export function securityHeaders({ baseUrl }: Config): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      // The defaults include upgrade-insecure-requests, which breaks plain HTTP on a LAN.
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'", TURBO_STYLE],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // With no-referrer, browsers send "Origin: null", and our own forms would look foreign.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: baseUrl?.protocol === 'https:' && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  });
}
