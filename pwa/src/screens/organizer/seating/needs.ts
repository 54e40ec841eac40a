import { nameOf } from "../../../scoring/words";
import type { AtDesk, Need } from "../props";
import {
  begunGames,
  busyElsewhere,
  gamesOf,
  hasBegun,
  isBanned,
  namesOf,
  unplanned,
  unseated,
  withStatus,
} from "./places";

export function seatingNeeds(at: AtDesk): Need[] {
  const { night } = at;
  if (night.season || night.snapshot.event.closed_at) return [];
  return [...noSeat(at), ...bannedButPlaying(at), ...leftWithAGame(at), ...shortOfAGame(at)];
}

function noSeat({ night }: AtDesk): Need[] {
  const waiting = unseated(night);
  if (!waiting.length) return [];
  const verbs = waiting.length > 1 ? "are playing but have" : "is playing but has";
  const text = `${namesOf(night, waiting)} ${verbs} no seat.`;
  return [{ text, action: "Find a seat", section: "seating/again" }];
}

/** A ban leaves the seating alone, because other people's games depend on it. */
function bannedButPlaying({ night }: AtDesk): Need[] {
  return withStatus(night, "playing")
    .filter((id) => isBanned(night, id))
    .map((id) => ({
      text: `${nameOf(night.names, id)} is banned from the club but is still in this night.`,
      action: "Drop from the seating",
      section: `seating/leave/${id}`,
    }));
}

function leftWithAGame(at: AtDesk): Need[] {
  const { night, review } = at;
  return withStatus(night, "left").flatMap((leaver) =>
    gamesOf(night, leaver)
      .filter(({ key }) => review.missing.includes(key) && !hasBegun(at, key))
      .filter(({ round }) =>
        night.seats.some((seat) => seat.round >= round && begunGames(night).includes(seat.key)),
      )
      .slice(0, 1)
      .map(({ round, table }) => ({
        text:
          `${nameOf(night.names, leaver)} has left, and has a game with no score in round ${round}` +
          ` at table ${table}. Enter its score, or seat the round again.`,
        action: `Seat round ${round} again`,
        section: `seating/leave/${leaver}/${round}`,
      })),
  );
}

function shortOfAGame(at: AtDesk): Need[] {
  const { night, review } = at;
  const others = unplanned(at);
  const stuck = night.seats.filter(
    (seat) => busyElsewhere(seat, others).length && review.missing.includes(seat.key),
  );
  return [...new Set(stuck.map(({ round }) => round))].map((round) => {
    const players = stuck.flatMap((seat) => (seat.round === round ? seat.sides.flat() : []));
    const busy = stuck.flatMap((seat) => (seat.round === round ? busyElsewhere(seat, others) : []));
    const short = namesOf(
      night,
      players.filter((player) => !busy.includes(player)),
    );
    return {
      text: `A table kept to an old seating in round ${round}${short && `, which leaves ${short} without a game`}.`,
      action: `Seat round ${round} again`,
      section: `seating/again/${round}`,
    };
  });
}
