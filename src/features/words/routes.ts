import { Router, type Request } from 'express';
import { currentPack, LANGUAGE_CODES } from '../../content/languages/index.ts';
import { acceptedWord, USUAL_LANGUAGE } from '../../engine/meanings.ts';
import { msg } from '../../engine/message.ts';
import { tidy } from '../../engine/text.ts';
import { HttpError } from '../../web/http-error.ts';
import { render } from '../../web/render.ts';
import { localPath, queryChoice } from '../../web/request.ts';
import { meaningPage } from './page.ts';

/** The page of ours whose link was followed, with its query, which may hold a move half made. */
function cameFrom(req: Request): string | null {
  const { basePath, baseUrl } = req.app.locals.core.config;
  const referrer = req.get('Referer') ?? '';
  if (!URL.canParse(referrer)) return null;
  const { host, pathname, search } = new URL(referrer);
  const isOurs = [req.host, baseUrl?.host].includes(host) && pathname.startsWith(`${basePath}/`);
  return isOurs ? localPath(pathname.slice(basePath.length) + search) : null;
}

export function wordRoutes(): Router {
  return Router().get('/words/:word', async (req, res) => {
    const pack = currentPack(queryChoice(req, 'language', LANGUAGE_CODES) ?? USUAL_LANGUAGE);
    const asked = tidy(req.params.word);
    // Adagrams takes "café" for CAFE in English too.
    const word = acceptedWord(pack.alphabet.withoutAccents(asked), pack);
    if (word === null) throw new HttpError(404, msg('That word isn’t on Parlour’s list.'));
    await render(res, meaningPage(word, asked, pack, cameFrom(req)));
  });
}
