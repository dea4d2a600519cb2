import type { Request } from 'express';
import { dayLabel, type Day } from '../../core/calendar.ts';
import { can } from '../../core/identity/can.ts';
import { msg, sentences, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { copyable, Form } from '../../web/forms.ts';
import { guestNameField } from '../../web/identity.ts';
import { shownMoves } from '../../web/word-links.ts';
import { inPack, template, withQuery, type Page, type Part } from '../../web/page.ts';
import { absoluteUrl, languageOf } from '../../web/render.ts';
import { reportLink } from '../../web/report-link.ts';
import { howToPlay, lid, presetInLanguage, statusLabel } from '../play/index.ts';
import type { Comparison, Finisher } from './comparison.ts';

const invitation = template<{
  kind: string;
  lid: Part;
  path: string;
  preset: Message;
  terms: Message;
  nameField: Part | null;
  button: Message;
  /** Whether the viewer has finished this deal, and so goes straight to the results. */
  finished: boolean;
  loginPath: string | null;
  howToPlay: Part;
  report: Part | null;
}>('challenges/invitation');
const results = template<{
  kind: string;
  lid: Part;
  path: string;
  nameField: Part | null;
  linkField: Part;
  ranking: (Finisher & { result: Message; log: (string | Message)[] })[];
  gameId: string | null;
  report: Part | null;
}>('challenges/results');

function headline({ sender, definition: { name: game } }: Comparison): Message {
  return sender
    ? msg('{sender} challenges you to {game}', { sender: sender.name, game })
    : msg('A {game} challenge', { game });
}

function target({ sender }: Comparison): Message {
  const score = sender?.score;
  return score
    ? msg('Play the same deal, and beat {score, plural, one {# point} other {# points}}.', {
        score,
      })
    : msg('Play the same deal, and see if you do better.');
}

function logOf({ moves, moveCount }: Finisher, { definition }: Comparison): (string | Message)[] {
  const log = moves.map((move) => shownMoves(definition, move));
  return moves.length < moveCount ? [...log, '…'] : log;
}

/** What accepting will do. */
function terms({ tried }: Comparison, daily: Day | null, today: Day): Message {
  if (tried === 'finished')
    return msg('You have played this deal already, and that try is the one that counts.');
  const shown = msg('Everyone’s moves are shown once you have finished.');
  if (!daily || tried) return sentences(msg('You get one try.'), shown);
  return sentences(
    daily === today
      ? msg('This is today’s daily, so accepting uses your one try at it.')
      : msg('This is the daily for {day}, so accepting uses your one try at it.', {
          day: dayLabel(daily),
        }),
    shown,
  );
}

const BUTTONS = {
  none: msg('Accept the challenge'),
  playing: msg('Carry on'),
  finished: msg('Compare results'),
};

function foreignWords(req: Request, { definition, language }: Comparison): Message | null {
  if (!definition.hasLanguage || language === languageOf(req).code) return null;
  return msg('<b>The words are in {language}.</b>', { language: { language } });
}

/** The invitation until the viewer has finished, and then everyone's results. */
export function challengePage(
  req: Request,
  comparison: Comparison,
  { daily, today, refusal }: { daily: Day | null; today: Day; refusal?: Refusal },
): Page {
  const { token, definition, ranking, gameId, finishers, tried } = comparison;
  const { kind } = definition;
  const path = `/challenges/${token}`;
  const title = msg('{game} challenge', { game: definition.name });
  const preset = presetInLanguage(req, definition, comparison);
  const nameField = guestNameField(req, new Form(refusal && [refusal]));
  const turnout = msg(
    '{preset} · {finishers, plural, one {# player has} other {# players have}} finished this deal.',
    { preset, finishers },
  );

  const main = ranking
    ? results({
        kind,
        lid: lid(definition, title, turnout),
        path,
        nameField,
        linkField: copyable(
          'link',
          can(req.user, 'see strangers')
            ? msg('Send this link to a friend')
            : msg('Send this link to someone in your club'),
          absoluteUrl(req, path),
        ),
        ranking: ranking.map((each) => ({
          ...each,
          result: statusLabel(each.status),
          log: logOf(each, comparison),
        })),
        gameId,
        report: reportLink(req, path, ranking),
      })
    : invitation({
        kind,
        lid: lid(definition, headline(comparison), target(comparison)),
        path,
        preset,
        terms: sentences(terms(comparison, daily, today), foreignWords(req, comparison)),
        nameField,
        button: BUTTONS[tried ?? 'none'],
        finished: tried === 'finished',
        loginPath: can(req.user, 'sign up') ? withQuery('/login', { next: path }) : null,
        howToPlay: howToPlay(definition, comparison.preset),
        report: reportLink(req, path, comparison.sender ? [comparison.sender] : []),
      });
  const text = sentences(target(comparison), msg('No account needed.'));
  const preview = { title: headline(comparison), text, path };
  return {
    title,
    main: inPack(comparison.pack, main),
    unlisted: true,
    preview,
    day: daily ? today : undefined,
  };
}
