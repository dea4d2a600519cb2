import type { Express, Request, Response } from 'express';
import { LANGUAGES } from '../content/languages/index.ts';
import type { Session } from '../core/identity/sessions.ts';
import type { Core } from '../core/index.ts';
import { msg, type Message } from '../engine/message.ts';
import { isKeptOut } from './access.ts';
import { QUICKEST, SMALLEST, type Compressors } from './compression.ts';
import type { Feature } from './feature.ts';
import type { Language } from './language.ts';
import { assetPath } from './middleware/assets.ts';
import { loadLanguage, pageLanguageCode } from './page-languages.ts';
import { template, withQuery, type Link, type Page, type Part, type Query } from './page.ts';
import { detectedTimeZone } from './request.ts';
import { Templates } from './templates.ts';

declare module 'express-serve-static-core' {
  interface Locals {
    core: Core;
    features: readonly Feature[];
    /** Those of the language in which to answer a request. */
    templatesFor: (req: Request) => Templates;
  }
}

/** Tests draw pages in a language of their own, and from models that throw on a missing field. */
export interface Drawing {
  language?: Language;
  guardModel?: (model: object) => object;
}

const layout = template<{
  language: string;
  site: string;
  footer: Part | null;
  title: Message;
  inPlace: boolean;
  unlisted: boolean;
  bare: boolean;
  preview: { title: Message; text: Message; address: string | null; image: string } | null;
  guessedDay: string | null;
  theme: string;
  pictures: string;
  navigation: (Link & { current: boolean; posts: boolean; wideOnly: boolean })[];
  notice: Part | null;
  main: Part;
}>('layout/page');
const footerPart = template<{
  site: string;
  hasAbout: boolean;
  picker: { next: string; languages: { code: string; name: string; current: boolean }[] } | null;
}>('layout/footer');
const streamPart = template<{ title: Message; main: Part }>('layout/stream');
const noticePart = template<{ interrupted: boolean; secondTries: Message[] }>('layout/notice');

const TURBO_STREAM = 'text/vnd.turbo-stream.html';
const SITE_BLURB = msg('Classic games of wit and luck, with a coach that makes you better.');

export function setUpPages(
  app: Express,
  core: Core,
  features: readonly Feature[],
  { language, guardModel }: Drawing,
): void {
  // Every link goes through this, so that a sub-path in BASE_URL works.
  const url = (path: string): string => core.config.basePath + path;
  const helpers = { url, asset: (name: string) => url(assetPath(name)) };
  const inUse = new Map<string, Templates>();
  const templatesFor = (req: Request): Templates => {
    const code = pageLanguageCode(req);
    const templates =
      inUse.get(code) ?? new Templates(language ?? loadLanguage(code), helpers, guardModel);
    inUse.set(code, templates);
    return templates;
  };
  Object.assign(app.locals, { core, features, templatesFor });
}

/** The language in which to answer a request. */
export function languageOf(req: Request): Language {
  return req.app.locals.templatesFor(req).language;
}

/** A path as the browser must ask for it. */
export function localUrl({ app }: Request, path: string): string {
  return app.locals.core.config.basePath + path;
}

/** For links that leave the browser. Without BASE_URL, the address that this visitor used will do. */
export function absoluteUrl(req: Request, path: string): string {
  const origin = req.app.locals.core.config.baseUrl?.origin ?? `${req.protocol}://${req.host}`;
  return origin + localUrl(req, path);
}

export function siteName({ app }: Request): string {
  return app.locals.core.site.settings.name;
}

function titleOf(site: string, title: Message | null, refused = false): Message {
  if (!title) return msg('{site}: classic games, with a coach', { site });
  return refused
    ? msg('Error: {title} · {site}', { title, site })
    : msg('{title} · {site}', { title, site });
}

function noticeIn({ user, notice }: Session): Part | null {
  if (!user) return noticePart({ interrupted: true, secondTries: [] });
  return notice && noticePart({ interrupted: false, ...notice });
}

/** Chat apps come as visitors, so a player's every page is spared the general one. */
function previewOf(
  req: Request,
  page: Page,
  status: number,
): Parameters<typeof layout>[0]['preview'] {
  if (req.user && !page.preview) return null;
  const image = absoluteUrl(req, assetPath('preview.png'));
  if (page.preview) return { ...page.preview, image, address: absoluteUrl(req, page.preview.path) };
  // A link to someone's game is a 404 to all but them.
  const title = titleOf(siteName(req), status === 200 ? page.title : null);
  return { title, text: SITE_BLURB, image, address: null };
}

/** A game's page is sent with every move, and so goes without the choice of language. */
function footerOf(req: Request, { bare, inPlace }: Page, language: string): Part | null {
  const { name: site, contact, privacy } = req.app.locals.core.site.settings;
  const hasAbout = contact !== '' || privacy !== '';
  if (bare || (inPlace && !hasAbout)) return null;
  const languages = LANGUAGES.map(({ code, name }) => ({ code, name, current: code === language }));
  // A refused address, such as a sign-on's callback, is not one to come back to.
  const next = req.method === 'GET' && req.res?.statusCode === 200 ? req.url : '/';
  return footerPart({ site, hasAbout, picker: inPlace ? null : { next, languages } });
}

function layOut({ req, statusCode }: Response, page: Page, language: string): Part {
  const { main, inPlace = false, unlisted = false, bare = false } = page;
  const name = siteName(req);
  const inReach = req.app.locals.features.filter(({ openRoutes }) => openRoutes ?? !isKeptOut(req));
  const links = inReach.flatMap((feature) => feature.navigation?.(req, page) ?? []);
  return layout({
    language,
    site: name,
    footer: footerOf(req, page, language),
    title: titleOf(name, page.title, statusCode === 422),
    inPlace,
    unlisted,
    bare,
    preview: previewOf(req, page, statusCode),
    guessedDay: req.user?.timeZone || detectedTimeZone(req) ? null : (page.day ?? null),
    theme: req.user?.theme ?? 'system',
    pictures: req.user?.pictures ?? 'classic',
    navigation: links.map((link) => ({
      posts: false,
      wideOnly: false,
      ...link,
      current: link.path.split('?')[0] === req.path,
    })),
    notice: req.session ? noticeIn(req.session) : null,
    main,
  });
}

function send(res: Response, type: string, html: string, ways: Compressors): void {
  // A page changes with every move, so Back must fetch it again.
  res.set({ 'Content-Type': type, 'Cache-Control': 'no-store', Vary: 'Accept-Encoding' });
  const [encoding, compress] =
    Object.entries(ways).find(([name]) => res.req.acceptsEncodings(name)) ?? [];
  if (compress) res.set('Content-Encoding', encoding).send(compress(html));
  else res.send(html);
}

export async function render(res: Response, page: Page): Promise<void> {
  const { req } = res;
  const { templatesFor, core } = req.app.locals;
  const templates = templatesFor(req);
  const html = templates.drawPart(layOut(res, page, templates.language.code));
  if (req.user && req.session?.notice) await core.sessions.forgetNotice(req.session);
  send(res, 'text/html', html, SMALLEST);
}

/**
 * Whether a move may be answered with the new board itself. A browser whose script is from another
 * release gets the 303, and with it a page that brings the new script.
 */
export function wantsStream(req: Request): boolean {
  if (!req.get('Accept')?.includes(TURBO_STREAM) || req.session?.notice) return false;
  return !req.get('X-Turbo-Request-Id') || req.get('Script') === localUrl(req, assetPath('app.js'));
}

/** Sends a page's own part, for the script to morph into the page that it has. */
export function renderStream(res: Response, { title, main }: Page): void {
  const { req } = res;
  const stream = streamPart({ title: titleOf(siteName(req), title), main });
  send(res, TURBO_STREAM, req.app.locals.templatesFor(req).drawPart(stream), QUICKEST);
}

/** Sends a form back. Its page shows each reason beside its field. */
export function renderRefused(res: Response, page: Page): Promise<void> {
  return render(res.status(422), page);
}

/** Answers a POST that worked, so that a refresh never repeats it. */
export function seeOther(res: Response, path: string, query: Query = {}): void {
  res
    .status(303)
    .location(localUrl(res.req, withQuery(path, query)))
    .end();
}
