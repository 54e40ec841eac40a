/** Everything that can be printed. */
import type { ComponentType } from "preact";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { Waiting } from "../../../components/Feedback";
import { playing, roundInPlay, sittings } from "../../../event/hall";
import { isForfeited } from "../../../event/matches";
import { rankingOf } from "../../../event/ranking";
import type { Night } from "../../../event/view";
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
  only?: "night" | "season";
  /** What must be done before there is anything to print. */
  lacks?(night: Night): string | false;
  choice?(night: Night): { label: string; options: Option[]; usual: string };
  Pages: ComponentType<Picked>;
}

const unseated = (night: Night) =>
  !night.seats.length && (night.season ? "Make the schedule first." : "Seat the night first.");

function JoinPoster({ session, night, desk }: Picked) {
  const load = () => session.call<Schemas["Links"]>("GET", "links");
  return (
    <Waiting on={useLoad(load, [desk.code])}>
      {(links) => <Poster night={night} code={desk.code} links={links} />}
    </Waiting>
  );
}

const cards: Omit<Paper, "label" | "hint"> = {
  name: "cards",
  lacks: unseated,
  choice: (night) => ({
    label: "Whose",
    usual: "all",
    options: [
      ["all", "Everyone"],
      ...playing(night).map((id): Option => [id, nameOf(night.names, id)]),
    ],
  }),
  Pages: ({ night, picked }) => (
    <Cards night={night} entrants={picked === "all" ? playing(night) : [picked]} />
  ),
};

/** Past this many sheets, a round at a time is the usual choice. */
const A_STACK = 100;

function whichSheets(night: Night) {
  const used = new Set(night.seats.map((seat) => listingOf(night, seat)));
  const rounds = listings(night).filter((each) => used.has(each));
  const options = rounds.map((each): Option => [`${each}`, roundTitle(night, each)]);
  if (options.length) options.unshift(["all", night.season ? "Every week" : "Every round"]);
  options.push(["spare", "Spare sheets with no names"]);
  const one = night.season || night.seats.length > A_STACK;
  const usual = !rounds.length
    ? "spare"
    : one
      ? `${weekInPlay(night, Date.now()) ?? roundInPlay(night)}`
      : "all";
  return { label: "Which", options, usual };
}

function sittingsFor(night: Night, picked: string) {
  if (picked === "spare") return Array(2).fill(spareSitting(night, roundInPlay(night) ?? 1));
  const due = sittings(night).filter((each) => !night.season || !isForfeited(night, each));
  return listings(night)
    .filter((each) => picked === "all" || `${each}` === picked)
    .flatMap((each) => listedUnder(night, each, due));
}

export const PAPERS: Paper[] = [
  { name: "poster", label: "QR poster", hint: "For the door: scan to join", Pages: JoinPoster },
  {
    name: "tables",
    label: "Table numbers",
    hint: "Fold in half and stand on each table",
    lacks: (night) =>
      !tablesOf(night).length && `Add the ${night.season ? "teams" : "players"} first.`,
    Pages: TableNumbers,
  },
  {
    name: "seating",
    label: "Seating chart",
    hint: "Everyone's table in each round, by name",
    only: "night",
    lacks: unseated,
    Pages: SeatingChart,
  },
  {
    name: "rounds",
    label: "Tables by round",
    hint: "Who plays whom at each table",
    only: "night",
    lacks: unseated,
    Pages: ({ night }) => <Rounds night={night} title="Tables by round" />,
  },
  {
    name: "schedule",
    label: "Schedule",
    hint: "Each week's date, tables and teams",
    only: "season",
    lacks: unseated,
    Pages: ({ night }) => <Rounds night={night} title="Schedule" />,
  },
  {
    ...cards,
    only: "night",
    label: "Players' cards",
    hint: "Their own tables, partners and scores",
  },
  {
    ...cards,
    only: "season",
    label: "Teams' cards",
    hint: "Their own tables, opponents and scores",
  },
  {
    name: "sheets",
    label: "Score sheets",
    hint: "For tables that score on paper",
    choice: whichSheets,
    Pages: ({ night, picked }) => (
      <ScoreSheets night={night} sittings={sittingsFor(night, picked)} />
    ),
  },
  {
    name: "standings",
    label: "Standings",
    hint: "So far, or final with the prizes",
    lacks: (night) => !rankingOf(night).lines.length && "The standings begin with the first score.",
    Pages: StandingsSheet,
  },
  {
    name: "bracket",
    label: "Bracket",
    hint: "The playoffs, with room to write in the winners",
    only: "season",
    lacks: ({ snapshot }) => !snapshot.season?.bracket && "Start the playoffs first.",
    Pages: BracketSheets,
  },
  { name: "rules", label: "Rule sheet", hint: "The house rules in force", Pages: RuleSheet },
];
