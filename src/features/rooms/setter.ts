// Setter: the form on the setter's phone, and what it makes of their secret.
import type { Request } from 'express';
import { findLanguage, type LanguageCode } from '../../content/languages/index.ts';
import { packForTexts } from '../../content/list-packs.ts';
import { isObscene } from '../../core/identity/obscene-names.ts';
import type { Core } from '../../core/index.ts';
import { DEFAULT_LANGUAGE, packToDeal, withLanguage } from '../../core/puzzle-languages.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Entry } from '../../engine/entry.ts';
import { msg, type Message } from '../../engine/message.ts';
import { ok, refuse, type Refusal, type Result } from '../../engine/result.ts';
import { onOneLine, tidy } from '../../engine/text.ts';
import { Form } from '../../web/forms.ts';
import { template, type Part } from '../../web/page.ts';
import { languageOf } from '../../web/render.ts';
import { field } from '../../web/request.ts';
import { givesItselfAway, lengthOf, LONGEST_CLUE, LONGEST_ENTRY } from '../lists/index.ts';
import { beginPlay, gameOfRound, type Secret } from './deals.ts';
import { packOfPlan, withRound, type Plan } from './plan.ts';
import { roomPath, type Room } from './rooms.ts';

const secretForm = template<{ path: string; error: Message | null; fields: Part[] }>(
  'rooms/secret',
);

const RUDE = msg('That could be read as rude, and it goes on the big screen. Try another.');

function languageIn(plan: Plan | null): LanguageCode {
  return (plan && findLanguage(packOfPlan(plan).language)?.code) ?? DEFAULT_LANGUAGE;
}

export function secretPart(
  req: Request,
  { token, plan }: Room,
  { race, entries }: GameDefinition,
  refusal?: Refusal,
): Part {
  const form = new Form(refusal ? [refusal] : []);
  const secret = { name: 'secret', value: field(req, 'secret') };
  const [askFor, language] = [
    entries?.askFor ?? msg('Your secret word or phrase'),
    languageIn(plan),
  ];
  const label = language === languageOf(req).code ? askFor : withLanguage(askFor, language);
  const fields = race?.secret
    ? [form.text({ ...secret, type: 'number', label: race.secret.label, hint: race.secret.hint })]
    : [
        form.text({ ...secret, label }),
        form.text({
          name: 'clue',
          label: msg('A clue, if you like'),
          value: field(req, 'clue'),
          optional: true,
        }),
      ];
  return secretForm({ path: roomPath(token), error: form.error(), fields });
}

function readEntry(typed: string, typedClue: string): Result<Entry> {
  // A clue is left as it was written, as on a list.
  const [text, clue] = [tidy(onOneLine(typed)), onOneLine(typedClue)];
  if (!/\p{L}/u.test(text)) return refuse(msg('Type a word for the others to find.'), 'secret');
  if (lengthOf(text) > LONGEST_ENTRY)
    return refuse(msg('Keep it to {most} characters.', { most: LONGEST_ENTRY }), 'secret');
  if (lengthOf(clue) > LONGEST_CLUE)
    return refuse(msg('Keep it to {most} characters.', { most: LONGEST_CLUE }), 'clue');
  if (isObscene(text)) return refuse(RUDE, 'secret');
  if (isObscene(clue)) return refuse(RUDE, 'clue');
  return ok({ text, clue });
}

function readSecret(
  game: GameDefinition,
  language: LanguageCode,
  typed: string,
  clue: string,
): Result<Secret> {
  const { race, entries } = game;
  if (race?.secret) {
    const config = race.secret.read(typed);
    if (!config.ok) return refuse(config.reason, 'secret');
    return ok({ config: config.value, pack: packToDeal(game, language), preset: race.preset });
  }
  if (!entries) throw new Error(`Nobody can set a game of ${game.kind}`);
  const entry = readEntry(typed, clue);
  if (!entry.ok) return entry;
  const pack = packForTexts(language, [entry.value.text]);
  const unfit = entries.whyNot(entry.value, pack);
  if (unfit) return refuse(unfit, 'secret');
  if (givesItselfAway(entry.value, pack))
    return refuse(msg('That clue has your secret in it, and everyone will see it.'), 'clue');
  const config = entries.configFor(entry.value, pack);
  return ok({ config, pack, preset: entries.preset, entry: entry.value });
}

/** Starts the race for it. The room is in its `setting` stage. */
export async function setSecret(
  core: Core,
  room: Room,
  typed: string,
  clue: string,
): Promise<Result<null>> {
  const { plan, round } = room;
  if (!plan) return ok(null);
  const secret = readSecret(gameOfRound({ plan, round }), languageIn(plan), typed, clue);
  if (!secret.ok) return secret;
  if (room.pausedLeft !== null)
    return refuse(msg('The host has paused the game. Send your secret once it goes on.'));
  // The big screen reads a round's clue from the plan.
  const { entry = null } = secret.value;
  await beginPlay(core, room, { plan: withRound(plan, round, { entry }), round }, secret.value);
  return ok(null);
}
