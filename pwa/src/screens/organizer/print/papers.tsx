/** Everything that can be printed, most used first. */
import {
  BookOpen,
  CalendarDays,
  ClipboardPen,
  Grid3x3,
  Hash,
  IdCard,
  LayoutGrid,
  ListOrdered,
  type LucideIcon,
  Network,
  QrCode,
  Tent,
  Trophy,
} from "lucide-preact";
import type { ComponentType } from "preact";
import { roundWord } from "../../../api/formats";
import { playing, roundInPlay, sittings } from "../../../event/hall";
import { isForfeited } from "../../../event/matches";
import { rankingOf } from "../../../event/ranking";
import { atTables, having, scheduled, seated, singles, type Trait } from "../../../event/traits";
import type { EventView } from "../../../event/view";
import { listedUnder, listingOf, listings, roundTitle, weekInPlay } from "../../../event/weeks";
import { nameOf } from "../../../scoring/words";
import { useSite } from "../event/JoinQr";
import type { AtDesk } from "../props";
import { RaceSheet } from "../race/RaceSheet";
import { BracketSheets } from "./BracketSheets";
import { Cards } from "./Cards";
import { RuleSheet } from "./RuleSheet";
import { ScoreSheets, spareSitting } from "./ScoreSheets";
import { Rounds, SeatingChart } from "./Seating";
import { Poster, TableNumbers, tablesOf } from "./Signs";
import { StandingsSheet } from "./StandingsSheet";

type Option = [value: string, words: string];
type Picked = AtDesk & { picked: string };

export const GROUPS = ["Tonight", "Results", "Ahead of time"] as const;

interface Listed {
  name: string;
  label: string;
  hint: string;
  Icon: LucideIcon;
  group: (typeof GROUPS)[number];
  /** It is offered for an event that has this stage. */
  only?: Trait;
  needsServer?: boolean;
}

/** Its own screen prints it. `at` is that screen's address within the desk. */
interface Elsewhere extends Listed {
  at: string;
}

export interface Paper extends Listed {
  /** What must be done before there is anything to print. */
  lacks?(view: EventView): string | false;
  choice?(view: EventView): { label: string; options: Option[]; usual: string };
  Pages: ComponentType<Picked>;
}

const unseated = (view: EventView) =>
  !view.games.length &&
  (view.has("drop_in")
    ? "Check teams in first."
    : view.weekly
      ? "Make the schedule first."
      : view.pairs
        ? "Make the draw first."
        : "Assign tables first.");

function JoinPoster({ session, view, desk }: Picked) {
  const site = useSite(session);
  return site ? <Poster view={view} code={desk.code} site={site} /> : <p role="status">Loading…</p>;
}

const cards: Omit<Paper, "label" | "hint"> = {
  name: "cards",
  Icon: IdCard,
  group: "Tonight",
  lacks: unseated,
  choice: (view) => ({
    label: "Whose",
    usual: "all",
    options: [
      ["all", "Everyone"],
      ...playing(view).map((id): Option => [id, nameOf(view.fullNames, id)]),
    ],
  }),
  Pages: ({ view, picked }) => (
    <Cards view={view} entrants={picked === "all" ? playing(view) : [picked]} />
  ),
};

/** Past this many sheets, a round at a time is the usual choice. */
const A_STACK = 100;

function whichSheets(view: EventView) {
  // Where people sit anywhere, the only games that are known have been played.
  const used = new Set(atTables(view) ? view.games.map((game) => listingOf(view, game)) : []);
  const rounds = listings(view).filter((each) => used.has(each));
  const options = rounds.map((each): Option => [`${each}`, roundTitle(view, each)]);
  if (options.length) options.unshift(["all", `Every ${roundWord(view.format).toLowerCase()}`]);
  options.push(["spare", "Spare sheets with no names"]);
  const one = view.weekly || view.games.length > A_STACK;
  const usual = !rounds.length
    ? "spare"
    : one
      ? `${weekInPlay(view, Date.now()) ?? roundInPlay(view)}`
      : "all";
  return { label: "Which", options, usual };
}

function sittingsFor(view: EventView, picked: string) {
  if (picked === "spare") return Array(2).fill(spareSitting(view, roundInPlay(view) ?? 1));
  const due = sittings(view).filter((each) => !view.pairs || !isForfeited(view, each));
  return listings(view)
    .filter((each) => picked === "all" || `${each}` === picked)
    .flatMap((each) => listedUnder(view, each, due));
}

export const PAPERS: (Paper | Elsewhere)[] = [
  {
    name: "seating",
    Icon: Grid3x3,
    group: "Tonight",
    label: "Seating chart",
    hint: "Find your name and table",
    only: having("rotation"),
    lacks: unseated,
    Pages: SeatingChart,
  },
  {
    name: "schedule",
    Icon: CalendarDays,
    group: "Tonight",
    label: "Schedule",
    hint: "Who plays whom, and where",
    only: scheduled,
    lacks: unseated,
    Pages: ({ view }) => <Rounds view={view} title="Schedule" />,
  },
  {
    name: "sheets",
    Icon: ClipboardPen,
    group: "Tonight",
    label: "Score sheets",
    hint: "One for each game",
    choice: whichSheets,
    Pages: ({ view, picked }) => <ScoreSheets view={view} sittings={sittingsFor(view, picked)} />,
  },
  {
    ...cards,
    only: having("rotation"),
    label: "Players' cards",
    hint: "One for each player",
  },
  {
    ...cards,
    only: scheduled,
    label: "Teams' cards",
    hint: "One for each team",
  },
  {
    name: "rounds",
    Icon: LayoutGrid,
    group: "Tonight",
    label: "Tables by round",
    hint: "Who plays whom",
    only: seated,
    lacks: unseated,
    Pages: ({ view }) => <Rounds view={view} title="Tables by round" />,
  },
  {
    name: "standings",
    Icon: ListOrdered,
    group: "Results",
    label: "Standings",
    hint: "So far, or final",
    lacks: (view) => !rankingOf(view).lines.length && "The standings begin with the first score.",
    Pages: StandingsSheet,
  },
  {
    name: "bracket",
    Icon: Network,
    group: "Results",
    label: "Bracket",
    hint: "Who has gone through",
    only: having("bracket"),
    lacks: ({ snapshot }) => !snapshot.season?.bracket && "There is no bracket yet.",
    Pages: BracketSheets,
  },
  {
    name: "race",
    Icon: Trophy,
    group: "Results",
    label: "Season race",
    hint: "All the nights so far",
    only: singles,
    needsServer: true,
    Pages: RaceSheet,
  },
  {
    name: "poster",
    Icon: QrCode,
    group: "Ahead of time",
    label: "QR poster",
    hint: "Scan to join",
    needsServer: true,
    Pages: JoinPoster,
  },
  {
    name: "numbers",
    Icon: Hash,
    group: "Ahead of time",
    label: "Numbered cards",
    hint: "Sets for any head count",
    only: having("rotation"),
    at: "numbers/print",
  },
  {
    name: "tables",
    Icon: Tent,
    group: "Ahead of time",
    label: "Table numbers",
    hint: "Fold and stand up",
    lacks: (view) => !tablesOf(view).length && `Add the ${view.pairs ? "teams" : "players"} first.`,
    Pages: TableNumbers,
  },
  {
    name: "rules",
    Icon: BookOpen,
    group: "Ahead of time",
    label: "Rule sheet",
    hint: "The house rules",
    Pages: RuleSheet,
  },
];
