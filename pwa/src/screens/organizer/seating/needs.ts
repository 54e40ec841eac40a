import { seated } from "../../../event/traits";
import { nameOf } from "../../../scoring/words";
import type { AtDesk, Need } from "../props";
import {
  busyElsewhere,
  gamesOf,
  hasBegunOrEnded,
  isBanned,
  namesOf,
  unplanned,
  unseated,
  withStatus,
} from "./places";

export function seatingNeeds(at: AtDesk): Need[] {
  const { view } = at;
  if (!seated(view) || view.snapshot.event.closed_at) return [];
  return [
    ...noSeat(at),
    ...bannedButPlaying(at),
    ...leftWithAGame(at),
    ...(view.snapshot.movement ? [] : shortOfAGame(at)),
  ];
}

function noSeat({ view }: AtDesk): Need[] {
  const waiting = unseated(view);
  if (!waiting.length) return [];
  const verbs = waiting.length > 1 ? "are playing but have" : "is playing but has";
  const text = `${namesOf(view, waiting)} ${verbs} no seat.`;
  return [{ text, action: "Find a seat", section: "seating/again" }];
}

/** A ban leaves the seating alone, because other people's games depend on it. */
function bannedButPlaying({ view }: AtDesk): Need[] {
  return withStatus(view, "playing")
    .filter((id) => isBanned(view, id))
    .map((id) => ({
      text: `${nameOf(view.names, id)} is banned from the club but is still in this night.`,
      action: "Drop from the seating",
      section: `seating/leave/${id}`,
    }));
}

function leftWithAGame(at: AtDesk): Need[] {
  const { view, review } = at;
  return withStatus(view, "left").flatMap((leaver) =>
    gamesOf(view, leaver)
      .filter(({ key }) => review.missing.includes(key) && !hasBegunOrEnded(at, key))
      .filter(({ round }) =>
        view.games.some((game) => game.round >= round && view.begun.includes(game.key)),
      )
      .slice(0, 1)
      .map(({ round, table }) => ({
        text:
          `${nameOf(view.names, leaver)} has left, and has a game with no score in round ${round}` +
          ` at table ${table}. Enter its score, or seat the round again.`,
        action: `Seat round ${round} again`,
        section: `seating/leave/${leaver}/${round}`,
      })),
  );
}

function shortOfAGame(at: AtDesk): Need[] {
  const { view, review } = at;
  const others = unplanned(at);
  const stuck = view.games.filter(
    (game) => busyElsewhere(game, others).length && review.missing.includes(game.key),
  );
  return [...new Set(stuck.map(({ round }) => round))].map((round) => {
    const players = stuck.flatMap((game) => (game.round === round ? game.sides.flat() : []));
    const busy = stuck.flatMap((game) => (game.round === round ? busyElsewhere(game, others) : []));
    const short = namesOf(
      view,
      players.filter((player) => !busy.includes(player)),
    );
    return {
      text: `A table kept to an old seating in round ${round}${short && `, which leaves ${short} without a game`}.`,
      action: `Seat round ${round} again`,
      section: `seating/again/${round}`,
    };
  });
}
