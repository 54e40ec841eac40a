import type { ComponentChildren } from "preact";
import "../../../api/upcard_api/templates/bracket.css";
import type { Names, Schemas } from "../api/types";
import { partsOf, type Section, sectionsOf, type Tree } from "../event/bracket";
import { nameOf } from "../scoring/words";

interface Props {
  bracket: Schemas["Bracket"];
  names: Names;
  /** A team to pick out. */
  mine?: string;
  /** For a page or a screen that holds only some of the bracket. */
  sections?: Section[];
  /** For where a name has a box of a fixed size. */
  drawName?(team: string): ComponentChildren;
  /** Goes above the matches, in place of the champions and how the bracket is played. */
  lead?: ComponentChildren;
}

/** With more teams than this, a player's own matches are listed first, to save a search. */
const EASY_TO_SCAN = 8;

/** Takes its parent's width and font size. A column for each round needs 12 em a round. */
export function Bracket(props: Props) {
  const { bracket, mine, sections = partsOf(bracket).flatMap((part) => sectionsOf(part)) } = props;
  const { lead = <Lead {...props} /> } = props;
  const listsMine = bracket.seeds.length > EASY_TO_SCAN && bracket.seeds.includes(mine ?? "");
  return (
    <div class={props.sections ? "bracket bracket-sized" : "bracket"} data-testid="bracket">
      {lead}
      {listsMine && <OwnMatches {...props} />}
      {sections.map(({ title, columns, trees }, at) => (
        <div key={at} class={`bracket-part bracket-rounds-${columns.length}`}>
          {(title || listsMine) && <h3 class="bracket-title">{title || "Every match"}</h3>}
          <div class="bracket-trees">
            <p class="bracket-columns">
              {columns.map((name) => (
                <b key={name}>{name}</b>
              ))}
            </p>
            {trees.map((tree, place) => (
              <Branch key={place} {...props} tree={tree} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

/** Who won or, until then, how it is played. */
export function Lead({ bracket, names }: Pick<Props, "bracket" | "names">) {
  const { champion, decided, summary } = bracket;
  if (!champion && !decided) return <p class="bracket-summary">{summary}</p>;
  return (
    <p class="bracket-champion">
      {champion ? "Champions" : "Nobody won the final"}{" "}
      <b>{champion ? nameOf(names, champion) : "No champions"}</b>
    </p>
  );
}

function OwnMatches(props: Props) {
  return (
    <div class="bracket-part bracket-rounds-1" data-testid="own-matches">
      <h3 class="bracket-title">Your matches</h3>
      {props.bracket.rounds.map(({ name, matches }) => {
        const match = matches.find(({ teams }) => teams.includes(props.mine!));
        return match && <Match key={name} {...props} match={match} round={name} />;
      })}
    </div>
  );
}

/** A match, between those that feed it. */
function Branch(props: Props & { tree: Tree }) {
  const { match, round, level, feeders } = props.tree;
  const [above, below] = feeders;
  return (
    <div class={`bracket-tree bracket-level-${level}`}>
      {above && <Branch {...props} tree={above} />}
      <Match {...props} match={match} round={round} />
      {below && <Branch {...props} tree={below} />}
    </div>
  );
}

function Match(props: Props & { match: Schemas["BracketMatch"]; round: string }) {
  const { id, bye, remark } = props.match;
  const name = props.round.replace(/s$/, "");
  return (
    <div class={bye ? "bracket-match bracket-bye" : "bracket-match"}>
      <p class="bracket-about">
        {id && `Match ${id}`}
        <span class="bracket-round">{id ? ` · ${name}` : `${name}${remark ? " · " : ""}`}</span>
        {id && remark && " · "}
        <span class="bracket-remark">{remark}</span>
      </p>
      <Team {...props} side={0} />
      {!bye && <Team {...props} side={1} />}
    </div>
  );
}

function Team(props: Props & { match: Schemas["BracketMatch"]; side: number }) {
  const { bracket, names, mine, match, side, drawName = (id) => nameOf(names, id) } = props;
  const team = match.teams[side];
  const left = !!team && !!match.left?.includes(team);
  const decided = !match.bye && (match.winner || match.over || left);
  const empty = match.vacant?.[side] ? "Nobody" : (match.sources?.[side] ?? "To be decided");
  // A single game's "1" and "0" would be taken for its points.
  const unscored = match.forfeit || match.best_of === 1;
  const look = !team ? "open" : !decided ? "in" : match.winner === team ? "won" : "out";
  return (
    <p class={`bracket-team bracket-${look}${team && team === mine ? " bracket-mine" : ""}`}>
      {team && (
        <span class="bracket-seed">
          <span class="unseen">{team === mine && "Your team, "}Seed </span>
          {bracket.seeds.indexOf(team) + 1}
        </span>
      )}{" "}
      <span class="bracket-name">{team ? drawName(team) : empty}</span>{" "}
      {left && <span class="bracket-wins">Out</span>}
      {unscored && look === "won" && (
        <span class="bracket-wins">
          ✓<span class="unseen"> won</span>
        </span>
      )}
      {match.wins.some(Boolean) && !unscored && !left && (
        <span class="bracket-wins">
          {look === "won" && "✓ "}
          <span class="unseen">won </span>
          {match.wins[side]}
        </span>
      )}
    </p>
  );
}
