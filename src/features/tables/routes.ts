import { Router, type Request, type Response } from 'express';
import { GUEST_NAME } from '../../core/identity/names.ts';
import type { Core } from '../../core/index.ts';
import type { VisibleGame } from '../../core/play/visible-game.ts';
import type { Refusal } from '../../engine/result.ts';
import { noSuchPage } from '../../web/http-error.ts';
import { ensureNamedUser, ensureUser, playerOf, requireMeeting } from '../../web/identity.ts';
import { rememberLanguage } from '../../web/puzzle-language.ts';
import { render, renderRefused, seeOther } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { openStream } from '../../web/stream.ts';
import { answerMove, optionsPage, readSetup, requireGame, showUnfinished } from '../play/index.ts';
import type { Lobbies } from './lobbies.ts';
import { lobbyPage } from './lobby-page.ts';
import { findLobby, type Lobby } from './lobby.ts';

type TableRequest = Request<{ token: string }>;

const LONGEST_TICKET = 32;

export function tableRoutes(core: Core, lobbies: Lobbies): Router {
  const { play, streams, limits, now } = core;
  const router = Router();

  async function requireLobby(req: TableRequest): Promise<Lobby> {
    const lobby = await findLobby(core, req.params.token, req.user?.id);
    if (!lobby) throw noSuchPage();
    const waiting = lobby.members.map(({ id }) => id);
    if (waiting.length > 0 && !waiting.includes(req.user?.id ?? ''))
      await requireMeeting(req, waiting, `/tables/${lobby.token}`);
    return lobby;
  }

  /** The table's game, if it has begun and the user has a seat in it. */
  async function gameAt({ user }: Request, { gameId }: Lobby): Promise<VisibleGame | null> {
    return user && gameId ? play.see(user.id, gameId) : null;
  }

  /** Shows the lobby as it now is. For someone who is seated, a second press has done no harm. */
  async function showLobby(req: TableRequest, res: Response, refusal?: Refusal): Promise<void> {
    const lobby = await requireLobby(req);
    if (await gameAt(req, lobby)) seeOther(res, `/games/${lobby.gameId}`);
    else await (refusal ? renderRefused : render)(res, lobbyPage(req, lobby, refusal));
  }

  router.post('/tables', async (req, res) => {
    const definition = requireGame(field(req, 'kind'));
    if (!definition.table) throw noSuchPage();
    const { choice, pack, setup } = readSetup(req, definition);
    if (!setup.ok) return renderRefused(res, optionsPage(req, definition, choice, setup));

    const user = await ensureUser(res, core);
    await limits.spend('newGamesByUser', user.id);
    const token = await lobbies.open(user.id, definition.kind, choice, pack.language);
    await rememberLanguage(req);
    seeOther(res, `/tables/${token}`);
  });

  router.get('/tables/:token', (req, res) => showLobby(req, res));

  router.post('/tables/:token/join', async (req, res) => {
    const lobby = await requireLobby(req);
    const isVisitor = !req.user;
    const user = await ensureNamedUser(res, core);
    if (!user.ok) return showLobby(req, res, user);
    const { id, name } = user.value;
    await limits.spend('newGamesByUser', id);
    const ticket = field(req, 'ticket').slice(0, LONGEST_TICKET);
    const newGuest = isVisitor ? { ticket, name: name === GUEST_NAME ? null : name } : undefined;
    const joined = await lobbies.join(lobby, id, newGuest);
    if (joined.ok) seeOther(res, `/tables/${lobby.token}`);
    else await showLobby(req, res, joined);
  });

  router.post('/tables/:token/remove', async (req, res) => {
    const lobby = await requireLobby(req);
    const removed = await lobbies.remove(lobby, playerOf(req), field(req, 'place'));
    if (removed.ok) seeOther(res, `/tables/${lobby.token}`);
    else await showLobby(req, res, removed);
  });

  router.post('/tables/:token/leave', async (req, res) => {
    await lobbies.leave((await requireLobby(req)).token, playerOf(req).id);
    seeOther(res, '/');
  });

  router.post('/tables/:token/start', async (req, res) => {
    const user = playerOf(req);
    const named = await ensureNamedUser(res, core);
    if (!named.ok) return showLobby(req, res, named);
    const started = await lobbies.start(await requireLobby(req), user, field(req, 'minutes'));
    if (started.ok) seeOther(res, `/games/${started.value}`);
    else await showLobby(req, res, started);
  });

  router.post('/tables/:token/go-on', async (req, res) => {
    const { gameId, idleMinutes } = await requireLobby(req);
    if (!gameId) throw noSuchPage();
    const idleSince = new Date(now().getTime() - idleMinutes * 60_000);
    await answerMove(res, gameId, await play.resignIdlers(playerOf(req).id, gameId, idleSince));
  });

  router.post('/tables/:token/rematch', async (req, res) => {
    const game = await gameAt(req, await requireLobby(req));
    if (!game) throw noSuchPage();
    if (!game.over) return showUnfinished(res, game);
    const token = await lobbies.rematch(req.params.token, playerOf(req).id);
    const lobby = await findLobby(core, token, playerOf(req).id);
    if (lobby) await lobbies.join(lobby, playerOf(req).id);
    seeOther(res, `/tables/${token}`);
  });

  router.get('/tables/:token/events', async (req, res) => {
    const { id } = playerOf(req);
    const lobby = await requireLobby(req);
    const belongs = lobby.members.some((member) => member.id === id) || (await gameAt(req, lobby));
    if (!belongs) throw noSuchPage();
    openStream(res, (listener) => streams.watch(id, req.session?.id ?? '', lobby.token, listener));
  });

  // A refused form leaves its address in the address bar.
  router.get('/tables/:token/:form', (req, res) =>
    seeOther(res, `/tables/${encodeURIComponent(req.params.token)}`),
  );

  return router;
}
