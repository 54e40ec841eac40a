/** A bracket as trees to draw, and cutting them to fit a page or a screen. */
import type { Schemas } from "../api/types";

type Bracket = Schemas["Bracket"];

/** Rounds that lead to each other, such as the losers' side. */
export interface Part {
  title: string;
  rounds: Schemas["BracketRound"][];
}

/** A match and those whose winners come to it. `level` is its column, from 0. */
export interface Tree {
  match: Schemas["BracketMatch"];
  round: string;
  level: number;
  feeders: Tree[];
}

/** Some of a part's rounds, named in `columns`. */
export interface Section {
  title: string;
  columns: string[];
  trees: Tree[];
}

/** A snapshot that an older app stored has no parts, and is single elimination. */
export const partsOf = ({ parts, rounds }: Bracket): Part[] =>
  parts?.map((part) => ({
    title: part.title,
    rounds: rounds.filter(({ number }) => part.rounds.includes(number)),
  })) ?? [{ title: "", rounds }];

/** So many of a part's rounds, starting with the one at `from`. */
export function sectionOf(part: Part, from = 0, depth = Infinity): Section {
  const rounds = part.rounds.slice(from, from + depth);
  function treeAt(level: number, position: number): Tree {
    const { name, matches } = rounds[level]!;
    const match = matches[position]!;
    const follows = level ? (match.follows ?? [2 * position, 2 * position + 1]) : [];
    return { match, round: name, level, feeders: follows.map((at) => treeAt(level - 1, at)) };
  }
  const last = rounds.length - 1;
  return {
    title: part.title,
    columns: rounds.map(({ name }) => name),
    trees: rounds[last]!.matches.map((_, position) => treeAt(last, position)),
  };
}

/** The whole of a part, in even sections of up to `most` rounds. Four fit across a laptop. */
export function sectionsOf(part: Part, most = 4): Section[] {
  const count = Math.ceil(part.rounds.length / most);
  const depth = Math.ceil(part.rounds.length / count);
  const continued = { ...part, title: `${part.title || "The bracket"}, continued` };
  return Array.from({ length: count }, (_, at) =>
    sectionOf(at ? continued : part, at * depth, depth),
  );
}

/** In ems: the least width of a round, and what the seed, wins and joining line take from it. */
export const [ROUND, BESIDE_A_NAME] = [12.2, 6.6];
/** In ems: a match's height less its names, and a section's column names and margin. */
const [MATCH, HEADING] = [2.8, 2];

/** The height of a team's name, or of a place that is still empty, in ems. */
type NameHeight = (team: string | null) => number;

function heightOf({ match, feeders }: Tree, name: NameHeight): number {
  const teams = match.bye ? match.teams.slice(0, 1) : match.teams;
  return Math.max(
    teams.reduce((sum, team) => sum + name(team), MATCH),
    feeders.reduce((sum, feeder) => sum + heightOf(feeder, name), 0),
  );
}

/**
 * As many whole trees to a page as fit, in order. `fits` is false if one alone is too tall.
 * A page's `height` is in ems.
 */
export function paged(sections: Section[], height: number, name: NameHeight) {
  const pages: Section[][] = [];
  let [spare, fits] = [-1, true];
  for (const section of sections) {
    let open: Section | undefined;
    for (const tree of section.trees) {
      const tall = heightOf(tree, name);
      if (tall + (open ? 0 : HEADING) > spare) {
        pages.push([]);
        [spare, open] = [height, undefined];
      }
      if (!open) {
        open = { ...section, trees: [] };
        pages[pages.length - 1]!.push(open);
        spare -= HEADING;
      }
      open.trees.push(tree);
      spare -= tall;
      fits &&= spare >= 0;
    }
  }
  return { pages, fits };
}

export const columnsOf = (sections: Section[]) =>
  Math.max(...sections.map(({ columns }) => columns.length));
