import type { Request } from 'express';
import { msg, sentences, type Message } from '../../engine/message.ts';
import type { Refusal } from '../../engine/result.ts';
import { copyable, Form } from '../../web/forms.ts';
import { guestNameField } from '../../web/identity.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { absoluteUrl } from '../../web/render.ts';
import { howToPlay, lid, presetName, statusLabel } from '../play/index.ts';
import type { Comparison, Finisher } from './comparison.ts';

const invitation = template<{
  kind: string;
  lid: Part;
  path: string;
  preset: Message;
  nameField: Part | null;
  begun: boolean;
  howToPlay: Part;
}>('challenges/invitation');
const results = template<{
  kind: string;
  lid: Part;
  linkField: Part;
  ranking: (Finisher & { result: Message; log: string })[];
  gameId: string | null;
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

function logOf({ moves, moveCount }: Finisher): string {
  return (moves.length < moveCount ? [...moves, '…'] : moves).join(', ');
}

/** The invitation until the viewer has finished, and then everyone's results. */
export function challengePage(req: Request, comparison: Comparison, refusal?: Refusal): Page {
  const { token, definition, ranking, gameId, finishers } = comparison;
  const { kind } = definition;
  const path = `/challenges/${token}`;
  const title = msg('{game} challenge', { game: definition.name });
  const preset = presetName(definition, comparison.preset);
  const turnout = msg(
    '{preset} · {finishers, plural, one {# player has} other {# players have}} finished this deal.',
    { preset, finishers },
  );

  const main = ranking
    ? results({
        kind,
        lid: lid(definition, title, turnout),
        linkField: copyable('link', msg('Send this link to a friend'), absoluteUrl(req, path)),
        ranking: ranking.map((each) => ({
          ...each,
          result: statusLabel(each.status),
          log: logOf(each),
        })),
        gameId,
      })
    : invitation({
        kind,
        lid: lid(definition, headline(comparison), target(comparison)),
        path,
        preset,
        nameField: guestNameField(req, new Form(refusal && [refusal])),
        begun: gameId !== null,
        howToPlay: howToPlay(definition),
      });
  const text = sentences(target(comparison), msg('No account needed.'));
  return { title, main, unlisted: true, preview: { title: headline(comparison), text, path } };
}
