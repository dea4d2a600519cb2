import { Router, type Request, type Response } from 'express';
import type { Refusal } from '../../engine/result.ts';
import { setUp } from '../../engine/setup.ts';
import type { Services } from '../../services/index.ts';
import type { GamePage } from '../../services/play/page.ts';
import { LOBBY_DAYS, PACES, type Lobby } from '../../services/together/lobbies.ts';
import { requireGame, sentChoice } from '../choice.ts';
import { answerMove, showUnfinished } from '../game-page.ts';
import { noSuchPage } from '../http-error.ts';
import { ensureNamedUser, ensureUser, playerOf } from '../identity.ts';
import { render, renderRefused, seeOther } from '../render.ts';
import { field } from '../request.ts';
import { openStream } from '../stream.ts';

type TableRequest = Request<{ token: string }>;

function lobbyLocals(req: Request, lobby: Lobby): object {
  const place = lobby.members.findIndex(({ id }) => id === req.user?.id);
  return {
    lobby,
    game: lobby.game,
    place,
    full: lobby.members.length >= lobby.places,
    paces: PACES.map(({ minutes, label }) => ({ value: String(minutes), label })),
    lobbyDays: LOBBY_DAYS,
    typedName: field(req, 'name'),
  };
}

export function tableRoutes(services: Services): Router {
  const { lobbies, play, streams, limits } = services;
  const router = Router();

  async function requireLobby({ params }: TableRequest): Promise<Lobby> {
    const lobby = await lobbies.find(params.token);
    if (!lobby) throw noSuchPage();
    return lobby;
  }

  /** The table's game, if it has begun and the user has a seat in it. */
  async function gameAt({ user }: Request, { gameId }: Lobby): Promise<GamePage | null> {
    return user && gameId ? play.page(user, gameId) : null;
  }

  /** Shows the lobby as it now is. For someone who is seated, a second press has done no harm. */
  async function showLobby(req: TableRequest, res: Response, refusal?: Refusal): Promise<void> {
    const lobby = await requireLobby(req);
    if (await gameAt(req, lobby)) seeOther(res, `/games/${lobby.gameId}`);
    else if (refusal) await renderRefused(res, 'lobby', [refusal], lobbyLocals(req, lobby));
    else await render(res, 'lobby', lobbyLocals(req, lobby));
  }

  router.post('/tables', async (req, res) => {
    const game = requireGame(field(req, 'kind'));
    if (!game.table) throw noSuchPage();
    const sent = sentChoice(req, game);
    const setup = setUp(game, sent);
    if (!setup.ok) return renderRefused(res, 'play', [setup], { game, choice: sent });

    const user = await ensureUser(res, services);
    await limits.spend('newGamesByUser', user.id);
    seeOther(
      res,
      `/tables/${await lobbies.open(user, game.kind, { ...sent, preset: setup.value.preset })}`,
    );
  });

  router.get('/tables/:token', (req, res) => showLobby(req, res));

  router.post('/tables/:token/join', async (req, res) => {
    const lobby = await requireLobby(req);
    const user = await ensureNamedUser(res, services);
    if (!user.ok) return showLobby(req, res, user);
    await limits.spend('newGamesByUser', user.value.id);
    const joined = await lobbies.join(lobby, user.value);
    if (joined.ok) seeOther(res, `/tables/${lobby.token}`);
    else await showLobby(req, res, joined);
  });

  router.post('/tables/:token/leave', async (req, res) => {
    await lobbies.leave((await requireLobby(req)).token, playerOf(req).id);
    seeOther(res, '/');
  });

  router.post('/tables/:token/start', async (req, res) => {
    const started = await lobbies.start(
      await requireLobby(req),
      playerOf(req),
      field(req, 'minutes'),
    );
    if (started.ok) seeOther(res, `/games/${started.value}`);
    else await showLobby(req, res, started);
  });

  router.post('/tables/:token/go-on', async (req, res) => {
    const id = (await requireLobby(req)).gameId ?? '';
    await answerMove(res, id, await play.goOnWithoutIdlers(playerOf(req), id));
  });

  router.post('/tables/:token/rematch', async (req, res) => {
    const page = await gameAt(req, await requireLobby(req));
    if (!page) throw noSuchPage();
    if (!page.over) return showUnfinished(res, page);
    const token = await lobbies.rematch(req.params.token, playerOf(req));
    const lobby = await lobbies.find(token);
    if (lobby) await lobbies.join(lobby, playerOf(req));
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
