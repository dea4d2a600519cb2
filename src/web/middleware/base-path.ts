import type { RequestHandler } from 'express';

/** Lets routes ignore BASE_URL's sub-path, whether or not the proxy has cut it off. */
export function underBasePath(basePath: string): RequestHandler {
  return (req, _res, next) => {
    if (req.path === basePath || req.path.startsWith(`${basePath}/`)) {
      req.url = req.url.slice(basePath.length).replace(/^(?!\/)/, '/');
    }
    next();
  };
}
