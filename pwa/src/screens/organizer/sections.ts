/** Every screen of the desk. One that is not `under` another is a tab. */
import {
  Banknote,
  BookOpen,
  CalendarDays,
  ChartLine,
  Download,
  Flag,
  Globe,
  Hash,
  History as Clock,
  LayoutGrid,
  ListOrdered,
  type LucideIcon,
  Megaphone,
  Network,
  Pencil,
  Printer,
  QrCode,
  Repeat,
  ScanLine,
  Settings,
  Smartphone,
  Trophy,
  Tv,
  UserPlus,
  Users,
} from "lucide-preact";
import type { ComponentType } from "preact";
import type { WithStats } from "../../components/stats";
import {
  atTables,
  having,
  oneDay,
  pairs,
  pairsOnOneDay,
  seated,
  singles,
  type Trait,
} from "../../event/traits";
import { ClubSettings } from "./club/ClubSettings";
import { Events } from "./club/Events";
import { People } from "./club/People";
import { Details } from "./door/Details";
import { Phones } from "./door/Phones";
import { Players } from "./door/Players";
import { DeskStandings } from "./event/DeskStandings";
import { History } from "./event/History";
import { JoinQr } from "./event/JoinQr";
import { Exports } from "./files/Exports";
import { ImportNight } from "./files/ImportNight";
import { NewEvent, NewLeague } from "./formats/NewEvent";
import { Board } from "./games/Board";
import { GameFile } from "./games/GameFile";
import { Messages } from "./messages/Messages";
import { Money } from "./money/Money";
import { Raised } from "./money/Raised";
import { Paper } from "./paper/Paper";
import { MoveIn } from "./phoneOnly/MoveIn";
import { Print } from "./print/Print";
import type { AtDesk, InClub } from "./props";
import { ScanScores, SeatingCode } from "./qr/lazily";
import { DeskRace } from "./race/DeskRace";
import { ClubRules } from "./rules/ClubRules";
import { EventRules } from "./rules/EventRules";
import { Draw } from "./season/Draw";
import { Playoffs } from "./season/Playoffs";
import { Schedule } from "./season/Schedule";
import { Teams } from "./season/Teams";
import { Website } from "./season/Website";
import { Seating } from "./seating/Seating";
import { WhoSitsWhere } from "./seating/WhoSitsWhere";
import { Weekly } from "./series/Weekly";
import { ClubStats } from "./stats/ClubStats";
import { EventStats } from "./stats/EventStats";
import { Numbers } from "./tally/Numbers";
import { PlayerCards } from "./tally/PlayerCards";
import { TvSetup } from "./tv/TvSetup";

export interface Section<Props> {
  name: string;
  label: string;
  Screen: ComponentType<Props & WithStats>;
  /** The tab that it is reached from. */
  under?: string;
  Icon?: LucideIcon;
  /** The list that it is in, under More. */
  group?: Group;
  /** It is shown for such an event. */
  only?: Trait;
  /** A night that is only on this phone does not have it. */
  needsServer?: boolean;
  /** Uses the whole width of a large screen. */
  wide?: boolean;
}

/** The lists of More. The last is a screen further in, to keep the first short. */
export type Group = "Tonight" | "Share" | "Set up" | "Records";

const more = (group: Group, Icon: LucideIcon) => ({ under: "more", group, Icon });

export const EVENT_SECTIONS: Section<AtDesk>[] = [
  { name: "", label: "Tonight", Screen: Board, Icon: LayoutGrid, wide: true },
  { name: "players", label: "Players", Screen: Players, Icon: Users, only: oneDay },
  { name: "teams", label: "Teams", Screen: Teams, Icon: Users, only: (view) => view.weekly },
  { name: "standings", label: "Standings", Screen: DeskStandings, Icon: Trophy },
  { name: "money", label: "Money", Screen: Money, Icon: Banknote },
  { name: "round", label: "Round", Screen: Board, under: "", wide: true },
  { name: "game", label: "Game", Screen: GameFile, under: "", wide: true },
  {
    name: "cards",
    label: "Players' cards",
    Screen: PlayerCards,
    under: "",
    only: having("rotation"),
  },

  { name: "draw", label: "The draw", Screen: Draw, under: "players", only: pairsOnOneDay },

  {
    name: "teams",
    label: "Change or withdraw a team",
    Screen: Teams,
    only: pairsOnOneDay,
    ...more("Tonight", Users),
  },
  {
    name: "seating",
    label: "Late, leaving or swapping",
    Screen: Seating,
    only: seated,
    ...more("Tonight", UserPlus),
  },
  {
    name: "who",
    label: "Who sits where",
    Screen: WhoSitsWhere,
    only: (view) => oneDay(view) && atTables(view),
    ...more("Tonight", ListOrdered),
  },
  {
    name: "schedule",
    label: "Schedule",
    Screen: Schedule,
    only: pairs,
    ...more("Tonight", CalendarDays),
  },
  {
    name: "playoffs",
    label: "Playoffs",
    Screen: Playoffs,
    only: (view) => view.weekly,
    wide: true,
    ...more("Tonight", Network),
  },
  {
    name: "playoffs",
    label: "Bracket",
    Screen: Playoffs,
    only: (view) => oneDay(view) && view.has("bracket"),
    wide: true,
    ...more("Tonight", Network),
  },
  { name: "paper", label: "Type in scores", Screen: Paper, ...more("Tonight", Pencil) },
  { name: "scan", label: "Scan scores", Screen: ScanScores, ...more("Tonight", ScanLine) },
  {
    name: "messages",
    label: "Announce",
    Screen: Messages,
    needsServer: true,
    ...more("Tonight", Megaphone),
  },

  { name: "qr", label: "Join code", Screen: JoinQr, needsServer: true, ...more("Share", QrCode) },
  {
    name: "seating-code",
    label: "Show the seating",
    Screen: SeatingCode,
    only: oneDay,
    ...more("Share", QrCode),
  },
  { name: "print", label: "Print", Screen: Print, wide: true, ...more("Share", Printer) },
  { name: "tv", label: "TV", Screen: TvSetup, needsServer: true, ...more("Share", Tv) },
  {
    name: "website",
    label: "Website",
    Screen: Website,
    only: (view) => view.weekly,
    needsServer: true,
    ...more("Share", Globe),
  },

  {
    name: "rules",
    label: "House rules",
    Screen: EventRules,
    wide: true,
    ...more("Set up", BookOpen),
  },
  { name: "details", label: "Details", Screen: Details, ...more("Set up", Settings) },
  {
    name: "weekly",
    label: "Every week",
    Screen: Weekly,
    only: singles,
    needsServer: true,
    ...more("Set up", Repeat),
  },
  {
    name: "numbers",
    label: "Numbered cards",
    Screen: Numbers,
    only: having("rotation"),
    wide: true,
    ...more("Set up", Hash),
  },

  {
    name: "history",
    label: "History",
    Screen: History,
    needsServer: true,
    ...more("Records", Clock),
  },
  {
    name: "race",
    label: "Season race",
    Screen: DeskRace,
    only: singles,
    needsServer: true,
    ...more("Records", Flag),
  },
  {
    name: "stats",
    label: "Statistics",
    Screen: EventStats,
    needsServer: true,
    ...more("Records", ChartLine),
  },
  {
    name: "export",
    label: "Export",
    Screen: Exports,
    needsServer: true,
    ...more("Records", Download),
  },
  {
    name: "phones",
    label: "Phones",
    Screen: Phones,
    needsServer: true,
    ...more("Records", Smartphone),
  },
];

export const CLUB_SECTIONS: Section<InClub>[] = [
  { name: "events", label: "Events", Screen: Events, Icon: CalendarDays },
  { name: "people", label: "People", Screen: People, Icon: Users },
  { name: "rules", label: "Rules", Screen: ClubRules, Icon: BookOpen },
  { name: "stats", label: "Stats", Screen: ClubStats, Icon: ChartLine },
  { name: "club", label: "Club", Screen: ClubSettings, Icon: Settings },
  { name: "new", label: "New event", Screen: NewEvent, under: "events" },
  { name: "new-season", label: "New event", Screen: NewLeague, under: "events" },
  { name: "import", label: "Import a night", Screen: ImportNight, under: "events" },
  { name: "move", label: "Move in a night", Screen: MoveIn, under: "events" },
  { name: "raised", label: "Money raised", Screen: Raised, under: "club" },
];
