// Picking the pages' language, at the foot of a page or in the settings.
import { Router, type Request, type Response } from 'express';
import { LANGUAGE_CODES, LANGUAGES } from '../../content/languages/index.ts';
import { savePreferences } from '../../core/identity/preferences.ts';
import type { Core } from '../../core/index.ts';
import { msg } from '../../engine/message.ts';
import type { Feature } from '../../web/feature.ts';
import { HttpError, notOneOf } from '../../web/http-error.ts';
import { cookieOptions, LONGEST_COOKIE_MS } from '../../web/middleware/sessions.ts';
import { chosenLanguage, LANGUAGE_COOKIE } from '../../web/page-languages.ts';
import { template, type Part } from '../../web/page.ts';
import { seeOther } from '../../web/render.ts';
import { field, localPath } from '../../web/request.ts';

/** The choice that goes back to following the browser. */
const AUTOMATIC = 'auto';

const settingsCard = template<{ field: Part }>('language/settings');

/** A user's choice is not kept in the browser, where it would pass to the next child at that computer. */
async function choose(core: Core, res: Response, pageLanguage: string | null): Promise<void> {
  const { req } = res;
  if (req.user) {
    await core.limits.spend('settingsByUser', req.user.id);
    await savePreferences(core, req.user.id, { pageLanguage });
  }
  if (pageLanguage === null) res.clearCookie(LANGUAGE_COOKIE, cookieOptions(req));
  else if (!req.user)
    res.cookie(LANGUAGE_COOKIE, pageLanguage, { ...cookieOptions(req), maxAge: LONGEST_COOKIE_MS });
}

/** A visitor's puzzles are in the page's language already. */
async function chooseWords(
  core: Core,
  { user }: Request,
  puzzleLanguage: string | null,
): Promise<void> {
  if (!user) return;
  await core.limits.spend('settingsByUser', user.id);
  await savePreferences(core, user.id, { puzzleLanguage });
}

/** Null for the automatic choice. */
function choiceIn(req: Request, name: string): string | null {
  const [code, choices] = [field(req, name), [...LANGUAGE_CODES, AUTOMATIC]];
  if (!choices.includes(code)) throw new HttpError(422, notOneOf(name, choices).reason);
  return code === AUTOMATIC ? null : code;
}

export function language(core: Core): Feature {
  const openRoutes = Router()
    .post('/language', async (req, res) => {
      if (field(req, 'words') === '') await choose(core, res, choiceIn(req, 'page'));
      else await chooseWords(core, req, choiceIn(req, 'words'));
      seeOther(res, localPath(field(req, 'next')));
    })
    .get('/language', (_req, res) => seeOther(res, '/'));

  return {
    openRoutes,
    onSettingsPage(req, _user, form) {
      const field = form.select({
        name: 'page',
        label: msg('The pages’ language'),
        hint: msg('The word games have a choice of their own, on their options pages.'),
        choices: [
          { value: AUTOMATIC, label: msg('Match my device') },
          ...LANGUAGES.map(({ code, name }) => ({ value: code, label: name, lang: code })),
        ],
        value: chosenLanguage(req) ?? AUTOMATIC,
      });
      return Promise.resolve(settingsCard({ field }));
    },
    async usersMerged(tx, { guestId, accountId }) {
      const guest = await tx.prefs.findUnique({ where: { userId: guestId } });
      // An account keeps its own choices.
      for (const choice of ['pageLanguage', 'puzzleLanguage'] as const) {
        const where = { userId: accountId, [choice]: null };
        if (guest?.[choice])
          await tx.prefs.updateMany({ where, data: { [choice]: guest[choice] } });
      }
    },
  };
}
