// What the host has chosen for a match, and what each of its rounds will be.
import { chanceFrom } from '../../engine/chance.ts';
import { inLanguage, languageFor } from '../../core/puzzle-languages.ts';
import type { GameDefinition } from '../../engine/definition.ts';
import type { Entry } from '../../engine/entry.ts';
import { msg, type Message } from '../../engine/message.ts';
import { readNumber, readSelect } from '../../engine/options.ts';
import type { NumberOption, OptionValues, SelectOption } from '../../engine/options.ts';
import type { Pack, PackId } from '../../engine/pack.ts';
import { at, ok, refuse, type Result } from '../../engine/result.ts';
import { currentPack } from '../../content/languages/index.ts';
import { packOf } from '../../core/packs.ts';
import { newSecret } from '../../db/ids.ts';
import { games } from '../../games/registry.ts';
import { fitOf, type WordList } from '../lists/index.ts';

export type Format = 'race' | 'show' | 'setter';

export interface Plan {
  format: Format;
  /** As the host chose it: a game, or "mix". */
  kind: string;
  /** For a round, or in a show for a turn. */
  seconds: number;
  /** For a show. Null seats everyone by themselves, while there are seats enough. */
  teams: number | null;
  list: string | null;
  /** Its list's, or else that of the language which the host chose. It is for the games with words. */
  pack: PackId;
  /** A round has a `puzzleId` once it has been dealt. */
  rounds: { kind: string; entry: Entry | null; puzzleId?: string }[];
  /** The list's entries that this room has had, in this match too. */
  used: string[];
}

const MIX = 'mix';

export const FORMATS = {
  race: { name: msg('Race'), seconds: { min: 30, usual: 90, max: 300 } },
  show: { name: msg('Show'), seconds: { min: 20, usual: 30, max: 60 } },
  setter: { name: msg('Setter'), seconds: { min: 30, usual: 90, max: 300 } },
} as const;

export const USUAL_ROUNDS = 5;
const ROUNDS: NumberOption = {
  type: 'number',
  name: 'rounds',
  label: msg('Rounds'),
  min: 1,
  max: 10,
};
const TEAMS: NumberOption = { type: 'number', name: 'teams', label: msg('Teams'), min: 2, max: 6 };
const FORMAT: SelectOption<Format> = {
  type: 'select',
  name: 'format',
  label: msg('Format'),
  choices: Object.entries(FORMATS).map(([value, { name }]) => ({
    value: value as Format,
    label: name,
  })),
};

/** The plan, with more said about one of its rounds. They count from 1. */
export function withRound(plan: Plan, round: number, more: Partial<Plan['rounds'][number]>): Plan {
  return {
    ...plan,
    rounds: plan.rounds.with(round - 1, { ...at(plan.rounds, round - 1), ...more }),
  };
}

export const packOfPlan = ({ pack: { name, edition } }: Plan): Pack =>
  packOf({ pack: name, edition });

/** Everyone in a room has the same answer to find, as on a list, so Hangman is never evil. */
export const nameInRoom = ({ entries, name }: GameDefinition): Message => entries?.name ?? name;

/** With the language of its words, which a whole room must know. */
export function nameOfRound(game: GameDefinition, plan: Plan): Message {
  return inLanguage(nameInRoom(game), languageFor(game, packOfPlan(plan).language));
}

/** The games that can be played in a format, on the built-in content or on a list. */
export function gamesFor(format: Format, list: WordList | null): GameDefinition[] {
  const suits = ({ race, show, entries }: GameDefinition): unknown =>
    ({ race, show, setter: race && (race.secret ?? entries) })[format];
  return games.filter(
    (game) => suits(game) && (!list || (game.entries && fitOf(list, game).fit.length > 0)),
  );
}

export function choicesAmong(offered: GameDefinition[]): { value: string; label: Message }[] {
  return [
    { value: MIX, label: msg('A mix') },
    ...offered.map((game) => ({ value: game.kind, label: nameInRoom(game) })),
  ];
}

function readGames(
  format: Format,
  list: WordList | null,
  values: OptionValues,
): Result<GameDefinition[]> {
  const offered = gamesFor(format, list);
  if (offered.length === 0) return refuse(msg('Nothing on that list suits this format.'), 'list');
  const choices = choicesAmong(offered);
  const unsuited = games.find((game) => game.kind === values.kind && !offered.includes(game));
  if (unsuited && format !== 'show') {
    const [game, suited] = [nameInRoom(unsuited), offered.map(nameInRoom)];
    return refuse(
      list
        ? msg('{game} can’t be played on that list. It suits {offered}.', { game, offered: suited })
        : msg('{game} has no secret to set. Setter can be played with {offered}.', {
            game,
            offered: suited,
          }),
      'kind',
    );
  }
  // The form keeps its choice of game while a show, which has only one, is picked.
  const kind =
    format === 'show'
      ? ok(MIX)
      : readSelect({ type: 'select', name: 'kind', label: msg('Game'), choices }, values);
  if (!kind.ok) return kind;
  return ok(offered.filter((game) => [undefined, MIX, game.kind].includes(kind.value)));
}

/**
 * A mix goes through every game before it repeats one, and a list through every entry. A match has no
 * entry twice, so a short list makes a short match.
 */
function dealRounds(
  count: number,
  chosen: GameDefinition[],
  list: WordList | null,
  usedBefore: string[],
): Pick<Plan, 'rounds' | 'used'> {
  const random = chanceFrom(newSecret())('rounds');
  const order = random.shuffle(chosen);
  let used = usedBefore;
  const rounds: Plan['rounds'] = [];
  for (let index = 0; index < count; index++) {
    const game = at(order, index % order.length);
    if (!list) {
      rounds.push({ kind: game.kind, entry: null });
      continue;
    }
    const left = fitOf(list, game).fit.filter(
      (each) => !rounds.some(({ entry }) => entry === each),
    );
    if (left.length === 0) continue;
    const fresh = left.filter(({ text }) => !used.includes(text));
    const entry = random.pick(fresh.length > 0 ? fresh : left);
    used = [...(fresh.length > 0 ? used : []), entry.text];
    rounds.push({ kind: game.kind, entry });
  }
  return { rounds, used };
}

/** Reads the host's form. In Setter the players give the words, so it takes no list. A list has its own language. */
export function readPlan(
  values: OptionValues,
  language: string,
  chosenList: WordList | null,
  last: Plan | null,
): Result<Plan> {
  const chosenFormat = readSelect(FORMAT, values);
  if (!chosenFormat.ok) return chosenFormat;
  const format = chosenFormat.value ?? 'race';
  const list = format === 'setter' ? null : chosenList;
  const { usual, ...range } = FORMATS[format].seconds;

  const chosen = readGames(format, list, values);
  if (!chosen.ok) return chosen;
  const count = readNumber(ROUNDS, values);
  if (!count.ok) return count;
  const seconds = readNumber(
    { type: 'number', name: 'seconds', label: msg('Seconds'), ...range },
    values,
  );
  if (!seconds.ok) return seconds;
  const teams = format === 'show' ? readNumber(TEAMS, values) : ok(undefined);
  if (!teams.ok) return teams;

  const { name, edition } = list?.pack ?? currentPack(language);
  const used = list && last?.list === list.token ? last.used : [];
  return ok({
    format,
    kind: chosen.value.length === 1 ? at(chosen.value, 0).kind : MIX,
    seconds: seconds.value ?? usual,
    teams: teams.value ?? null,
    list: list?.token ?? null,
    pack: { name, edition },
    ...dealRounds(count.value ?? USUAL_ROUNDS, chosen.value, list, used),
  });
}
