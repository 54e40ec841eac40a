/** Who sits where: a night by name, a season's week by table. */
import { Fitted } from "../../components/Fitted";
import { hasBye, playing, type Sitting, sittings, sittingsByEntrant } from "../../event/hall";
import { forfeiting, isForfeited } from "../../event/matches";
import { winnerOf } from "../../event/season";
import type { EventView } from "../../event/view";
import { inClub, listedUnder, type Listing } from "../../event/weeks";
import { nameOf, sideName } from "../../scoring/words";
import { Roll, type Space } from "./Roll";

interface Props {
  view: EventView;
  round: number;
  space: Space;
}

/** Rounds overlap, so the next table stands beside this one and takes over when a game ends. */
export function Seats({ view, round, space }: Props) {
  const seated = sittingsByEntrant(view);
  const last = round >= view.snapshot.plan.rounds.length;
  const digits = view.games.some(({ table = 0 }) => table > 99) ? 2.1 : 1.7;
  const sittingOf = (id: string, number: number) =>
    seated.get(id)?.find((each) => each.round === number);
  const cell = (id: string, number: number, look: string) => (
    <b class={`tv-table ${look}`} style={{ width: `${digits}em` }}>
      {sittingOf(id, number)?.table ?? <small>{hasBye(view, id, number) ? "bye" : "–"}</small>}
    </b>
  );
  const note = (
    <>
      table <b class="tv-table now">now</b> {!last && <b class="tv-table">next</b>}
    </>
  );
  return (
    <Roll
      name="seats"
      title="Who sits where"
      note={note}
      space={space}
      items={playing(view)}
      ems={11}
      namesOn={(id) => [nameOf(view.names, id)]}
      room={(ems) => ems - (digits + 0.15) * (last ? 1 : 2)}
    >
      {(id, room) => {
        const game = sittingOf(id, round)?.games[0];
        const over = !!game && !!view.result(game.key);
        return (
          <>
            <Fitted names={view.names} who={id} room={room} />
            {cell(id, round, over ? "done" : game ? "now" : "")}
            {!last && cell(id, round + 1, over && sittingOf(id, round + 1) ? "now" : "")}
          </>
        );
      }}
    </Roll>
  );
}

export function Entrants({ view, space }: Omit<Props, "round">) {
  const items = playing(view);
  const title = view.pairs ? "Teams" : "Who is here";
  const note = view.has("sit_anywhere")
    ? "sit anywhere"
    : view.pairs
      ? "no schedule yet"
      : "not seated yet";
  return (
    <Roll
      name="seats"
      title={title}
      note={note}
      space={space}
      items={items}
      ems={9}
      namesOn={(id) => [nameOf(view.names, id)]}
      room={(ems) => ems}
    >
      {(id, room) => <Fitted names={view.names} who={id} room={room} />}
    </Roll>
  );
}

/** A night's matches, less those postponed and with any that were moved to it. */
export const dueIn = (view: EventView, listing: Listing): Sitting[] =>
  listedUnder(view, listing, sittings(view)).filter((each) => inClub(view, each) !== "");

type MatchesProps = Omit<Props, "round"> & { round: Listing; due: Sitting[] };

export function Matches({ view, round, space, due }: MatchesProps) {
  const { names, snapshot } = view;
  const byes = (snapshot.plan.rounds.find(({ number }) => number === round)?.byes ?? []).filter(
    (team) => !due.some(({ sides }) => sides.flat().includes(team)),
  );
  const gameByGame = due.length > new Set(due.map(({ table }) => table)).size;
  const key = due.some((each) => isForfeited(view, each)) ? " · F is a forfeit" : "";
  const note = (gameByGame ? "in the order of the games" : "games won") + key;
  return (
    <Roll
      name="seats"
      title="Tables"
      note={note}
      space={space}
      items={[...due, ...byes]}
      ems={22}
      namesOn={(item) =>
        (typeof item === "string" ? [[item]] : item.sides).map((side) => sideName(names, side))
      }
      room={(ems) => (ems - 5.5) / 2}
    >
      {(item, room) => {
        if (typeof item === "string") {
          return (
            <>
              <b class="tv-table">
                <small>bye</small>
              </b>
              <Fitted names={names} who={item} room={room} />
            </>
          );
        }
        const [one = [], other = []] = item.sides;
        const off = isForfeited(view, item);
        const absent = item.games.flatMap((game) => forfeiting(view, game));
        const wins = [one, other].map(([team = ""]) =>
          off ? (absent.includes(team) ? "F" : "W") : gamesWon(view, item, team),
        );
        const between = gameByGame ? `game ${item.games[0]!.number}` : "vs";
        return (
          <>
            <b class={off ? "tv-table" : "tv-table now"}>{off ? "–" : item.table}</b>
            <Fitted names={names} who={one} room={room} />
            <b class="tv-versus">
              {wins.some(Boolean) ? wins.join("–") : <small>{between}</small>}
            </b>
            <Fitted names={names} who={other} room={room} />
          </>
        );
      }}
    </Roll>
  );
}

function gamesWon(view: EventView, { games }: Sitting, team: string): number {
  return games.filter((game) => {
    const { points, held } = view.result(game.key) ?? {};
    return !held && winnerOf(view, game, points) === team;
  }).length;
}
