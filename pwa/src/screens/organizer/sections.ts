/** Every screen of the desk. One that is not `under` another is a tab. */
import type { ComponentType } from "preact";
import type { Stage } from "../../api/types";
import type { WithStats } from "../../components/stats";
import { ClubSettings } from "./club/ClubSettings";
import { Events } from "./club/Events";
import { NewNight } from "./club/NewNight";
import { People } from "./club/People";
import { Details } from "./door/Details";
import { Phones } from "./door/Phones";
import { Players } from "./door/Players";
import { DeskStandings } from "./event/DeskStandings";
import { History } from "./event/History";
import { JoinQr } from "./event/JoinQr";
import { Exports } from "./files/Exports";
import { ImportNight } from "./files/ImportNight";
import { Board } from "./games/Board";
import { GameFile } from "./games/GameFile";
import { Messages } from "./messages/Messages";
import { Money } from "./money/Money";
import { Raised } from "./money/Raised";
import { Paper } from "./paper/Paper";
import { Print } from "./print/Print";
import type { AtDesk, InClub } from "./props";
import { ClubRules } from "./rules/ClubRules";
import { EventRules } from "./rules/EventRules";
import { NewSeason } from "./season/NewSeason";
import { Playoffs } from "./season/Playoffs";
import { Schedule } from "./season/Schedule";
import { Teams } from "./season/Teams";
import { Website } from "./season/Website";
import { DeskRace } from "./race/DeskRace";
import { Weekly } from "./series/Weekly";
import { Numbers } from "./tally/Numbers";
import { PlayerCards } from "./tally/PlayerCards";
import { Seating } from "./seating/Seating";
import { ClubStats } from "./stats/ClubStats";
import { EventStats } from "./stats/EventStats";
import { TvSetup } from "./tv/TvSetup";

export interface Section<Props> {
  name: string;
  label: string;
  Screen: ComponentType<Props & WithStats>;
  /** The tab that it is reached from. */
  under?: string;
  /** Its line in the More list. */
  hint?: string;
  /** It is shown for an event that has this stage. */
  only?: Stage;
  /** Uses the whole width of a large screen. */
  wide?: boolean;
}

const more = (hint: string) => ({ under: "more", hint });

export const EVENT_SECTIONS: Section<AtDesk>[] = [
  { name: "", label: "Tables", Screen: Board, wide: true },
  { name: "players", label: "Players", Screen: Players, only: "rotation" },
  { name: "teams", label: "Teams", Screen: Teams, only: "round_robin" },
  { name: "standings", label: "Standings", Screen: DeskStandings },
  { name: "money", label: "Money", Screen: Money },
  { name: "round", label: "Round", Screen: Board, under: "", wide: true },
  { name: "game", label: "Game", Screen: GameFile, under: "", wide: true },
  { name: "qr", label: "Join QR", Screen: JoinQr, ...more("For players to scan") },
  {
    name: "seating",
    label: "Seating",
    Screen: Seating,
    only: "rotation",
    ...more("Late arrivals, leavers, swaps and rounds"),
  },
  {
    name: "schedule",
    label: "Schedule",
    Screen: Schedule,
    only: "round_robin",
    ...more("Weeks, holidays and postponed matches"),
  },
  {
    name: "playoffs",
    label: "Playoffs",
    Screen: Playoffs,
    only: "bracket",
    wide: true,
    ...more("Seeds and the bracket"),
  },
  { name: "paper", label: "Paper scores", Screen: Paper, ...more("Type in a round's totals") },
  {
    name: "messages",
    label: "Messages",
    Screen: Messages,
    ...more("Announce something, and see who can be reached"),
  },
  {
    name: "print",
    label: "Print",
    Screen: Print,
    wide: true,
    ...more("Poster, seating, cards, score sheets and standings"),
  },
  { name: "tv", label: "TV", Screen: TvSetup, ...more("A display for the room") },
  {
    name: "website",
    label: "Website",
    Screen: Website,
    only: "round_robin",
    ...more("Public pages and calendars"),
  },
  {
    name: "rules",
    label: "House rules",
    Screen: EventRules,
    wide: true,
    ...more("Points, fines, ranking and prizes"),
  },
  { name: "phones", label: "Phones", Screen: Phones, ...more("Who has joined, and the join code") },
  {
    name: "stats",
    label: "Statistics",
    Screen: EventStats,
    ...more("The race by round, and highlights"),
  },
  {
    name: "export",
    label: "Export",
    Screen: Exports,
    ...more("Standings, hands and money as spreadsheets"),
  },
  { name: "history", label: "History", Screen: History, ...more("Who changed what") },
  {
    name: "weekly",
    label: "Every week",
    Screen: Weekly,
    only: "rotation",
    ...more("Day, time and dates to skip"),
  },
  {
    name: "race",
    label: "Season race",
    Screen: DeskRace,
    only: "rotation",
    ...more("Standings over many nights"),
  },
  {
    name: "numbers",
    label: "Numbered cards",
    Screen: Numbers,
    only: "rotation",
    ...more("Tally cards printed beforehand"),
  },
  {
    name: "cards",
    label: "Players' cards",
    Screen: PlayerCards,
    only: "rotation",
    ...more("Type each player's card"),
  },
  {
    name: "details",
    label: "Details",
    Screen: Details,
    ...more("Name, place, time and the public page"),
  },
];

export const CLUB_SECTIONS: Section<InClub>[] = [
  { name: "", label: "Events", Screen: Events },
  { name: "people", label: "People", Screen: People },
  { name: "rules", label: "Rules", Screen: ClubRules },
  { name: "stats", label: "Stats", Screen: ClubStats },
  { name: "club", label: "Club", Screen: ClubSettings },
  { name: "new", label: "New night", Screen: NewNight, under: "" },
  { name: "new-season", label: "New season", Screen: NewSeason, under: "" },
  { name: "import", label: "Import a night", Screen: ImportNight, under: "" },
  { name: "raised", label: "Raised for the host", Screen: Raised, under: "club" },
];
