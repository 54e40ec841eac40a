import type { ComponentChildren } from "preact";
import "../../../api/upcard_api/templates/bracket.css";
import type { Names, Schemas } from "../api/types";
import { nameOf } from "../scoring/words";

interface Props {
  bracket: Schemas["Bracket"];
  names: Names;
  /** A team to pick out. */
  mine?: string;
  /** For where a name has a box of a fixed size. */
  drawName?(team: string): ComponentChildren;
}

/** Takes its parent's width and font size. A column for each round needs 12 em a round. */
export function Bracket(props: Props) {
  const { rounds, champion, decided } = props.bracket;
  return (
    <div class={`bracket bracket-rounds-${rounds.length}`} data-testid="bracket">
      {champion && (
        <p class="bracket-champion">
          Champions <b>{nameOf(props.names, champion)}</b>
        </p>
      )}
      {decided && !champion && (
        <p class="bracket-champion">
          Nobody won the final <b>No champions</b>
        </p>
      )}
      <Tree {...props} level={rounds.length - 1} position={0} />
    </div>
  );
}

/** A match, between the two that feed it. */
function Tree(props: Props & { level: number; position: number }) {
  const { bracket, level, position } = props;
  const round = bracket.rounds[level]!;
  const match = round.matches[position]!;
  const feeder = (side: number) =>
    level > 0 && <Tree {...props} level={level - 1} position={2 * position + side} />;
  return (
    <div class={`bracket-tree bracket-level-${level}`}>
      {feeder(0)}
      <div class={match.bye ? "bracket-match bracket-bye" : "bracket-match"}>
        <p class="bracket-about">
          {round.name.replace(/s$/, "")}
          {remark(match)}
        </p>
        <Team {...props} match={match} side={0} />
        {!match.bye && <Team {...props} match={match} side={1} />}
      </div>
      {feeder(1)}
    </div>
  );
}

function remark(match: Schemas["BracketMatch"]): string {
  const { bye, pending, stood, winner, table, over, forfeit, left, vacant } = match;
  if (bye) return " · Bye";
  if (pending) return " · With the organizer";
  if (over && !winner) return " · No winner";
  if (forfeit) return " · Forfeit";
  if (left?.length || vacant?.includes(true)) return "";
  if (stood) return " · Stands as played";
  return winner ? "" : ` · Table ${table}`;
}

function Team(props: Props & { match: Schemas["BracketMatch"]; side: number }) {
  const { bracket, names, mine, match, side, drawName = (id) => nameOf(names, id) } = props;
  const team = match.teams[side];
  const left = !!team && !!match.left?.includes(team);
  const decided = !match.bye && (match.winner || match.over || left);
  const empty = match.vacant?.[side] ? "Nobody" : "To be decided";
  const look = !team ? "open" : !decided ? "in" : match.winner === team ? "won" : "out";
  return (
    <p class={`bracket-team bracket-${look}${team && team === mine ? " bracket-mine" : ""}`}>
      <span class="bracket-seed">
        {team && <span class="unseen">Seed </span>}
        {team && bracket.seeds.indexOf(team) + 1}
      </span>{" "}
      <span class="bracket-name">{team ? drawName(team) : empty}</span>{" "}
      {left && <span class="bracket-wins">Out</span>}
      {match.forfeit && look === "won" && (
        <span class="bracket-wins">
          ✓<span class="unseen"> won</span>
        </span>
      )}
      {match.wins.some(Boolean) && !match.forfeit && !left && (
        <span class="bracket-wins">
          {look === "won" && "✓ "}
          <span class="unseen">won </span>
          {match.wins[side]}
        </span>
      )}
    </p>
  );
}
