// The least that a move could cost: bare Express with one durable SQLite insert, a redirect, one
// read and one EJS render. It answers the paths that the benchmark's players ask for.
import Sqlite from 'better-sqlite3';
import ejs from 'ejs';
import express from 'express';

const db = new Sqlite(`${process.env.DATA_DIR}/baseline.db`);
db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  CREATE TABLE moves (game INTEGER, turn INTEGER, move TEXT, PRIMARY KEY (game, turn))`);
const insert = db.prepare('INSERT INTO moves VALUES (?, ?, ?)');
const select = db.prepare('SELECT move FROM moves WHERE game = ? ORDER BY turn');
const page = ejs.compile(
  '<!doctype html><ol><% for (const { move } of moves) { %><li><%= move %></li><% } %></ol>',
);
let games = 0;

const server = express()
  .use(express.urlencoded())
  .post('/signup', (_req, res) => res.redirect(303, '/'))
  .post('/play/mastermind', (_req, res) => res.redirect(303, `/games/${++games}`))
  .post('/games/:id/moves', (req, res) => {
    const { turn, move } = req.body as { turn: string; move: string };
    insert.run(req.params.id, turn, move);
    res.redirect(303, `/games/${req.params.id}`);
  })
  .get('/games/:id', (req, res) => void res.send(page({ moves: select.all(req.params.id) })))
  .listen(Number(process.env.PORT), '127.0.0.1', () =>
    console.log('Parlour is ready (the baseline)'),
  );
server.keepAliveTimeout = 0;
