import type { Scene } from '../../engine/definition.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import type { Pack } from '../../engine/pack.ts';
import { at } from '../../engine/result.ts';
import { pointsOffered } from './praise.ts';
import { leaders, playOf, totalOf, winningPlay } from './score-sheet.ts';
import { scoreOf } from './scoring.ts';
import type { ClosedRound, Config, Play, View } from './state.ts';
import { HAND_SIZE } from './tiles.ts';

function ownPlay({ word }: Play, pack: Pack): Message {
  if (!word) return msg('You skipped.');
  return msg('You played <define>{word}</define> for {score, number}.', {
    word,
    score: scoreOf(word, pack),
  });
}

function againstBest(own: Play, round: ClosedRound, config: Config, pack: Pack): Message {
  const score = pointsOffered(round, config, pack);
  const matched = scoreOf(own.word, pack) >= score;
  if (!config.dictionary) {
    return matched
      ? msg('Nothing scores more!')
      : msg('All ten tiles were worth {score, number}.', { score });
  }
  const word = at(round.best.everyday, 0);
  if (!matched)
    return msg('The hand held <define>{word}</define> for {score, number}.', { word, score });
  return scoreOf(round.best.rare, pack) > scoreOf(own.word, pack)
    ? msg('Only a rare word scores more!')
    : msg('No everyday word beats it!');
}

/** Why the round went to another's word, if the viewer's scored as much. */
function tieBreak({ word }: Play, winning: string, pack: Pack): Message | null {
  if (!word || scoreOf(word, pack) < scoreOf(winning, pack)) return null;
  if (word.length === winning.length) return msg('The tie went to the first played.');
  return winning.length === HAND_SIZE
    ? msg('The tie went to the word of ten letters.')
    : msg('The tie went to the shorter word.');
}

function lastRound(round: ClosedRound, view: View, { names, pack }: Scene): (Message | null)[] {
  const own = playOf(round, view.seat);
  const winner = view.config.people > 1 ? winningPlay([round], pack) : null;
  if (!winner) return own ? [ownPlay(own, pack), againstBest(own, round, view.config, pack)] : [];

  const { word, seat } = winner;
  const score = scoreOf(word, pack);
  if (seat === view.seat) {
    return [
      msg('You took the round with <define>{word}</define> for {score, number}.', { word, score }),
    ];
  }
  const name = at(names, seat);
  const taken = msg('{name} took the round with <define>{word}</define> for {score, number}.', {
    name,
    word,
    score,
  });
  return own ? [ownPlay(own, pack), taken, tieBreak(own, word, pack)] : [taken];
}

function result(view: View, { names, pack }: Scene): Message | null {
  const winners = leaders(view, pack);
  if (winners.length === 0) return null;
  const total = totalOf(view, at(winners, 0), pack);
  if (view.config.people === 1) {
    return msg('You finished with {total, plural, one {# point} other {# points}}.', { total });
  }
  if (total === 0) return msg('Nobody finished with any points.');
  const others = winners.filter((seat) => seat !== view.seat).map((seat) => at(names, seat));
  if (winners.length > 1) {
    return msg('{winners} shared the win with {total, plural, one {# point} other {# points}}.', {
      winners: winners.includes(view.seat) ? [msg('You'), ...others] : others,
      total,
    });
  }
  const [name] = others;
  return name === undefined
    ? msg('You won with {total, plural, one {# point} other {# points}}.', { total })
    : msg('{name} won with {total, plural, one {# point} other {# points}}.', { name, total });
}

function statusSentences(view: View, scene: Scene): (Message | null)[] {
  const { config, closed, open, resigned, seat } = view;
  const last = closed.at(-1);
  const gone = resigned.includes(seat);
  const leaving = scene.timedOut.includes(seat)
    ? msg('You ran out of time.')
    : msg('You resigned.');
  const news = gone ? [leaving] : last ? lastRound(last, view, scene) : [];
  if (!open) {
    const word = winningPlay(closed, scene.pack)?.word;
    return [
      ...news,
      result(view, scene),
      word ? msg('The winning word is <define>{word}</define>.', { word }) : null,
    ];
  }
  if (gone) return [...news, msg('The others play on.')];
  if (open.own) {
    const others = open.waitingFor.map((other) => at(scene.names, other));
    return [ownPlay(open.own, scene.pack), msg('Waiting for {others}.', { others })];
  }
  const [number, rounds] = [closed.length + 1, config.rounds];
  // Spaced so that a screen reader spells the hand out, with spaces that keep it on one line.
  const letters = [...open.hand].join('\u00a0');
  const prompt = scene.inRoom
    ? msg('Hand {number, number} of {rounds, number}: make a word from {letters}.', {
        number,
        rounds,
        letters,
      })
    : msg('Round {number, number} of {rounds, number}: make a word from {letters}.', {
        number,
        rounds,
        letters,
      });
  // The rack shows the hand, so beside other news it is only read out.
  return [...news, last ? msg('<unseen>{prompt}</unseen>', { prompt }) : prompt];
}

export function status(view: View, scene: Scene): Message {
  const said = statusSentences(view, scene).filter((sentence) => sentence !== null);
  return sentences(at(said, 0), ...said.slice(1));
}
