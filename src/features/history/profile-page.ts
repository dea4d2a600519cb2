import { dayLabel, dayOf, type Day } from '../../core/calendar.ts';
import { can } from '../../core/identity/can.ts';
import { shownName } from '../../core/identity/names.ts';
import type { User } from '../../core/identity/user.ts';
import { GUEST_DAYS } from '../../core/sweep.ts';
import { sum } from '../../engine/arithmetic.ts';
import { msg, type Message, type Name } from '../../engine/message.ts';
import { games } from '../../games/registry.ts';
import { template, type Page, type Part } from '../../web/page.ts';
import { activityCalendar } from './charts/calendar.ts';
import { historyTable } from './history-table.ts';
import type { HistoryList, HistoryQuery } from './history.ts';
import { statCard } from './stat-card.ts';
import type { GameStats } from './stats.ts';

export interface Profile {
  user: User;
  timeZone: string;
  query: HistoryQuery;
  list: HistoryList;
  signUpPath: string | null;
  byGame: GameStats[];
  byDay: Map<Day, number>;
  /** What each other feature adds, by kind of game. */
  added: Map<string, Part>[];
}

const profile = template<{
  name: Name;
  canLogOut: boolean;
  /** How long the games are kept, if the user is a guest. */
  guestDays: number | null;
  signUpPath: string | null;
  /** Null until a game has been finished. */
  activity: Part | null;
  oneGameOnly: boolean;
  cards: Part[];
  history: Part;
}>('history/profile');

export function profilePage(facts: Profile): Page {
  const { user, timeZone, query, list, signUpPath, byGame, byDay } = facts;
  const dateOf = (time: Date): Message => dayLabel(dayOf(time, timeZone));
  const played = sum(byGame.flatMap(({ presets }) => presets.map((each) => each.played)));
  const oneGameOnly = query.game !== undefined;
  const main = profile({
    name: shownName(user.name),
    canLogOut: can(user, 'log out'),
    guestDays: can(user, 'sign up') ? GUEST_DAYS : null,
    signUpPath,
    activity: played > 0 ? activityCalendar(byDay, played) : null,
    oneGameOnly,
    cards: games
      .filter(({ kind }) => !oneGameOnly || kind === query.game)
      .flatMap((definition) => {
        const stats = byGame.find((each) => each.definition === definition);
        const parts = facts.added.flatMap((byKind) => byKind.get(definition.kind) ?? []);
        if (!stats && parts.length === 0) return [];
        return statCard(
          stats ?? { definition, presets: [], recent: [] },
          dateOf,
          oneGameOnly,
          parts,
        );
      }),
    history: historyTable(query, list, dateOf),
  });
  return { title: msg('Your profile'), main };
}
