import type { Schemas } from "../../../api/types";
import { finalScore, isOver, myGames } from "../../../event/evening";
import { isPlayoff } from "../../../event/rounds";
import { inBracket, winnerOf } from "../../../event/season";
import type { EventView, TableGame } from "../../../event/view";
import { nameOf } from "../../../scoring/words";
import { remark } from "../remark";

/** A heading and a sentence, for a player with no game to go to. */
export function whyNoMatch(view: EventView): [string, string] {
  const { bracket, withdrawn } = view.snapshot.season ?? {};
  const [team, me] = [view.entrant, nameOf(view.names, view.person)];
  if (!team) return [`You're in, ${me}`, "You are not on a team, so you can play as a substitute."];
  const name = nameOf(view.names, team);
  if (withdrawn?.[team])
    return [`${name} left the ${view.format.name}`, "Ask the organizer if that is wrong."];
  const games = myGames(view);
  const { status, members } = view.snapshot.roster.entrants.find(({ id }) => id === team)!;
  if (status === "waiting")
    return ["You're on the waiting list", "This screen changes as soon as there is room."];
  if (status === "expected") return ["You're on the list", "Check in at the door."];
  if (members.length < 2)
    return view.games.length
      ? ["You have no partner yet", "Ask the organizer for one, or for your buy-in back."]
      : [`You're in, ${me}`, "You will be given a partner by lot."];
  if (!bracket) {
    if (view.has("drop_in")) {
      const paired = view.snapshot.plan.rounds.filter(({ fixtures }) => fixtures.length).pop();
      return [
        paired?.byes?.includes(team) ? `You have the bye in week ${paired.number}` : "No match yet",
        "Each week, check in with the organizer, and your table appears here.",
      ];
    }
    if (!games.length)
      return [`You're in, ${me}`, "Your matches appear here once they are scheduled."];
    return games.every(({ key }) => isOver(view, key))
      ? view.weekly
        ? ["That's all your weeks", "If there are playoffs, your match appears here."]
        : [
            "That's all your rounds",
            view.has("bracket")
              ? "If you make the bracket, your match appears here."
              : "See the standings.",
          ]
      : [
          "No match is coming up",
          "Some of your games have no score yet. Tap one on My seat to enter it.",
        ];
  }
  if (bracket.champion === team) return ["You are the champions!", `${name} won the final.`];
  const ours = bracket.rounds.flatMap(({ matches }) =>
    matches.filter((m) => m.teams.includes(team)),
  );
  const last = ours[ours.length - 1];
  if (bracket.decided && !bracket.champion)
    return [`The ${view.format.name} is over`, "Nobody won the final."];
  if (!last || last.winner || last.over) {
    const champion = bracket.champion && `${nameOf(view.names, bracket.champion)} won the final.`;
    return [`Your ${view.format.name} is over`, champion || "The others play on."];
  }
  if (last.pending || last.held)
    return ["Waiting for the organizer", "An earlier result was corrected."];
  if (last.teams.includes(null)) {
    const from = last.sources?.[last.teams.indexOf(null)]?.toLowerCase();
    const lost = ours[ours.length - 2]?.winner;
    return [
      lost && lost !== team ? "You play again" : "You're through",
      from
        ? `Next is Table ${last.table}, against the ${from}, once that is over.`
        : "Your next opponents are not decided yet.",
    ];
  }
  const onward = whereToGo(view, last, games);
  return games.some((game) => isPlayoff(view, game) && remark(view, game) === "Saved on phone")
    ? ["Your match is over", `${onward}The bracket moves on when this phone has a signal.`]
    : ["Your match is not settled yet", "A game still has to count. Ask the organizer."];
}

/** With no signal, the bracket still says where a match's winner and its loser go. */
function whereToGo(
  view: EventView,
  match: Schemas["BracketMatch"],
  games: readonly TableGame[],
): string {
  const winners = games
    .filter((game) => inBracket(view, game) === match)
    .map((game) => winnerOf(view, game, finalScore(view, game.key)));
  const won = winners.filter((each) => each === view.entrant).length * 2 > winners.length;
  const next = won ? match.winner_to : match.loser_to;
  return next?.table && !next.if_needed ? `Your next is at Table ${next.table}. ` : "";
}
