// The form on which a host chooses a match.
import type { Request } from 'express';
import type { Core } from '../../core/index.ts';
import { msg, type Message } from '../../engine/message.ts';
import type { OptionValues } from '../../engine/options.ts';
import { ok, refuse, type Refusal, type Result } from '../../engine/result.ts';
import { Form, type HiddenField, type SelectChoice } from '../../web/forms.ts';
import { playerOf } from '../../web/identity.ts';
import { template, type Part } from '../../web/page.ts';
import { languageInForm, languageSelect, puzzleLanguageOf } from '../../web/puzzle-language.ts';
import { findList, listsOf, type WordList } from '../lists/index.ts';
import {
  choicesAmong,
  FORMATS,
  gamesFor,
  packOfPlan,
  readPlan,
  USUAL_ROUNDS,
  type Format,
  type Plan,
} from './plan.ts';
import { FEWEST_PLAYERS, roomPath, type Room } from './rooms.ts';

const choices = template<{
  path: string;
  hidden: HiddenField[];
  formats: { value: string; name: Message; blurb: Message; checked: boolean }[];
  formatError: Message | null;
  /** `formats` are those that the field is for. The style sheet hides it for the rest. */
  fields: { formats: string; part: Part }[];
  start: Message;
  waiting: boolean;
}>('rooms/choices');

const BLURBS: Record<Format, Message> = {
  race: msg('Everyone plays the same deal, against the clock.'),
  show: msg('Wheel of Fortune, in turns on the big screen.'),
  setter: msg('One of you types a secret. The rest race to find it.'),
};

const ROUND_SECONDS = [30, 45, 60, 90, 120, 180, 300];
const TURN_SECONDS = [20, 30, 45, 60];

const numbers = (values: number[]): SelectChoice[] =>
  values.map((number) => ({ value: String(number), label: msg('{number, number}', { number }) }));

const gameChoices = (format: Format): SelectChoice[] => choicesAmong(gamesFor(format, null));

/** The people whose lists a host may use. */
const listOwners = (req: Request, { makerId }: Room): string[] => [
  ...new Set([playerOf(req).id, makerId]),
];

/** The last match's choices, so that playing it again is one press. */
function valuesOf(plan: Plan | null): OptionValues {
  const usual = {
    format: 'race',
    rounds: String(USUAL_ROUNDS),
    seconds: String(FORMATS.race.seconds.usual),
    turnSeconds: String(FORMATS.show.seconds.usual),
  };
  if (!plan) return usual;
  const { format, kind, seconds, teams, list, rounds } = plan;
  return {
    ...usual,
    format,
    rounds: String(rounds.length),
    list: list ?? '',
    ...(format === 'show'
      ? { turnSeconds: String(seconds), teams: String(teams ?? '') }
      : { seconds: String(seconds), [format === 'race' ? 'kind' : 'setterKind']: kind }),
  };
}

export async function choicesPart(
  core: Core,
  req: Request,
  room: Room,
  { hidden, players, refusal }: { hidden: HiddenField[]; players: number; refusal?: Refusal },
): Promise<Part> {
  const values: OptionValues = {
    ...valuesOf(room.plan),
    ...(req.body as OptionValues | undefined),
  };
  const language = room.plan ? packOfPlan(room.plan).language : puzzleLanguageOf(req);
  const form = new Form(refusal ? [refusal] : []);
  const select = (formats: Format[], name: string, label: Message, offered: SelectChoice[]) => ({
    formats: formats.join(' '),
    part: form.select({ name, label, choices: offered, value: values[name] }),
  });
  const lists = (await Promise.all(listOwners(req, room).map((id) => listsOf(core, id)))).flat();
  const listChoices = [
    { value: '', label: msg('Built in') },
    ...lists.map(({ token, title }) => ({ value: token, label: title })),
  ];
  const teams = [{ value: '', label: msg('Only if needed') }, ...numbers([2, 3, 4, 5, 6])];
  const rounds = numbers(Array.from({ length: 10 }, (_, index) => index + 1));

  return choices({
    path: roomPath(room.token),
    hidden,
    formats: Object.entries(FORMATS).map(([value, { name }]) => ({
      value,
      name,
      blurb: BLURBS[value as Format],
      checked: value === values.format,
    })),
    formatError: form.error('format'),
    fields: [
      select(['race'], 'kind', msg('Game to race'), gameChoices('race')),
      select(['setter'], 'setterKind', msg('Game to set'), gameChoices('setter')),
      select(['show'], 'teams', msg('Teams'), teams),
      select(['race', 'show', 'setter'], 'rounds', msg('Rounds'), rounds),
      select(['race', 'setter'], 'seconds', msg('Seconds a round'), numbers(ROUND_SECONDS)),
      select(['show'], 'turnSeconds', msg('Seconds a turn'), numbers(TURN_SECONDS)),
      { formats: 'race show setter', part: languageSelect(form, values.language ?? language) },
      ...(lists.length > 0 || refusal?.field === 'list'
        ? [select(['race', 'show'], 'list', msg('Words'), listChoices)]
        : []),
    ],
    start: room.stage === 'podium' ? msg('Play again') : msg('Start'),
    waiting: players < FEWEST_PLAYERS,
  });
}

async function readList(core: Core, token: string, owners: string[]): Promise<Result<WordList>> {
  const list = await findList(core, token);
  return list && owners.includes(list.ownerId)
    ? ok(list)
    : refuse(msg('Choose one of your own lists.'), 'list');
}

/** The form sends every format's fields. A program needs only `kind` and `seconds`. */
export async function readChoices(core: Core, req: Request, room: Room): Promise<Result<Plan>> {
  const values = { ...(req.body as OptionValues | undefined) };
  if (values.format === 'show' && values.turnSeconds) values.seconds = values.turnSeconds;
  if (values.format === 'setter' && values.setterKind) values.kind = values.setterKind;
  const language = languageInForm(req);
  if (!values.list || values.format === 'setter')
    return readPlan(values, language, null, room.plan);
  const list = await readList(core, values.list, listOwners(req, room));
  return list.ok ? readPlan(values, language, list.value, room.plan) : list;
}
