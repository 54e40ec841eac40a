/** Everything that can be printed. */
import type { ComponentType } from "preact";
import { roundWord } from "../../../api/formats";
import type { Stage } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { playing, roundInPlay, sittings } from "../../../event/hall";
import { isForfeited } from "../../../event/matches";
import { rankingOf } from "../../../event/ranking";
import type { EventView } from "../../../event/view";
import { listedUnder, listingOf, listings, roundTitle, weekInPlay } from "../../../event/weeks";
import { nameOf } from "../../../scoring/words";
import type { AtDesk } from "../props";
import { BracketSheets } from "./BracketSheets";
import { Cards } from "./Cards";
import { RuleSheet } from "./RuleSheet";
import { ScoreSheets, spareSitting } from "./ScoreSheets";
import { Rounds, SeatingChart } from "./Seating";
import { Poster, TableNumbers, tablesOf } from "./Signs";
import { StandingsSheet } from "./StandingsSheet";

type Option = [value: string, words: string];
type Picked = AtDesk & { picked: string };

export interface Paper {
  name: string;
  label: string;
  hint: string;
  /** It is offered for an event that has this stage. */
  only?: Stage;
  /** What must be done before there is anything to print. */
  lacks?(view: EventView): string | false;
  choice?(view: EventView): { label: string; options: Option[]; usual: string };
  Pages: ComponentType<Picked>;
}

const unseated = (view: EventView) =>
  !view.games.length &&
  (view.has("round_robin") ? "Make the schedule first." : "Assign tables first.");

function JoinPoster({ session, view, desk }: Picked) {
  const load = () => session.call("GET", "links");
  return (
    <Waiting on={useLoad(load, [desk.code])}>
      {(links) => <Poster view={view} code={desk.code} links={links} />}
    </Waiting>
  );
}

const cards: Omit<Paper, "label" | "hint"> = {
  name: "cards",
  lacks: unseated,
  choice: (view) => ({
    label: "Whose",
    usual: "all",
    options: [
      ["all", "Everyone"],
      ...playing(view).map((id): Option => [id, nameOf(view.names, id)]),
    ],
  }),
  Pages: ({ view, picked }) => (
    <Cards view={view} entrants={picked === "all" ? playing(view) : [picked]} />
  ),
};

/** Past this many sheets, a round at a time is the usual choice. */
const A_STACK = 100;

function whichSheets(view: EventView) {
  const used = new Set(view.games.map((game) => listingOf(view, game)));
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
  const due = sittings(view).filter((each) => !view.has("round_robin") || !isForfeited(view, each));
  return listings(view)
    .filter((each) => picked === "all" || `${each}` === picked)
    .flatMap((each) => listedUnder(view, each, due));
}

export const PAPERS: Paper[] = [
  { name: "poster", label: "QR poster", hint: "For the door: scan to join", Pages: JoinPoster },
  {
    name: "tables",
    label: "Table numbers",
    hint: "Fold in half and stand on each table",
    lacks: (view) => !tablesOf(view).length && `Add the ${view.pairs ? "teams" : "players"} first.`,
    Pages: TableNumbers,
  },
  {
    name: "seating",
    label: "Seating chart",
    hint: "Everyone's table in each round, by name",
    only: "rotation",
    lacks: unseated,
    Pages: SeatingChart,
  },
  {
    name: "rounds",
    label: "Tables by round",
    hint: "Who plays whom at each table",
    only: "rotation",
    lacks: unseated,
    Pages: ({ view }) => <Rounds view={view} title="Tables by round" />,
  },
  {
    name: "schedule",
    label: "Schedule",
    hint: "Each week's date, tables and teams",
    only: "round_robin",
    lacks: unseated,
    Pages: ({ view }) => <Rounds view={view} title="Schedule" />,
  },
  {
    ...cards,
    only: "rotation",
    label: "Players' cards",
    hint: "Their own tables, partners and scores",
  },
  {
    ...cards,
    only: "round_robin",
    label: "Teams' cards",
    hint: "Their own tables, opponents and scores",
  },
  {
    name: "sheets",
    label: "Score sheets",
    hint: "For tables that score on paper",
    choice: whichSheets,
    Pages: ({ view, picked }) => <ScoreSheets view={view} sittings={sittingsFor(view, picked)} />,
  },
  {
    name: "standings",
    label: "Standings",
    hint: "So far, or final with the prizes",
    lacks: (view) => !rankingOf(view).lines.length && "The standings begin with the first score.",
    Pages: StandingsSheet,
  },
  {
    name: "bracket",
    label: "Bracket",
    hint: "The playoffs, with room to write in the winners",
    only: "bracket",
    lacks: ({ snapshot }) => !snapshot.season?.bracket && "Start the playoffs first.",
    Pages: BracketSheets,
  },
  { name: "rules", label: "Rule sheet", hint: "The house rules in force", Pages: RuleSheet },
];
