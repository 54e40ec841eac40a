/** The display for the room. It only reads, never scrolls, and needs nobody to touch it. */
import { useEffect } from "preact/hooks";
import { call } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useAwake } from "../../browser/awake";
import { useClock, useNow } from "../../browser/clock";
import { useLoad } from "../../browser/requests";
import { go } from "../../browser/router";
import { FittedText } from "../../components/Fitted";
import { roundInPlay, type Sitting, sittings } from "../../event/hall";
import { rankingOf } from "../../event/ranking";
import { isPlayoff } from "../../event/rounds";
import type { EventView, TableGame } from "../../event/view";
import { roundTitle, weekInPlay } from "../../event/weeks";
import { dollars } from "../../scoring/words";
import { type InEvent, type Session, useSession, useWatching } from "../../sync/session";
import { PUBLIC } from "../../sync/syncer";
import { isCode, JoinPanel, useJoin } from "./JoinPanel";
import { Leaders, Winners } from "./Leaders";
import { Playoffs } from "./Playoffs";
import type { Space } from "./Roll";
import { dueIn, Entrants, Matches, Seats } from "./Seats";
import "./tv.css";

const TURN_MS = 10_000;
/** These agree with tv.css. */
const [WIDTH, HEIGHT, FOOT, GAP, JOIN] = [1880, 948, 92, 16, 300];

/** A join code will do for the public id, since an address may have to be typed with a remote. */
export function Tv({ publicId }: { publicId: string }) {
  return isCode(publicId) ? <ByCode code={publicId} /> : <Watching publicId={publicId} />;
}

function ByCode({ code }: { code: string }) {
  const { error, retry } = useLoad(async () => {
    const found = await call("GET", "join/{code}", { params: { code } });
    go(`/tv/${found.public_id}#${code}`, { replace: true });
  }, [code]);
  return (
    <main class="tv tv-message">
      <h1>{error ?? "Loading…"}</h1>
      {error && <button onClick={retry}>Try again</button>}
    </main>
  );
}

function Watching({ publicId }: { publicId: string }) {
  const session = useSession(PUBLIC + publicId);
  useWatching(session);
  useAwake();
  const view = session.view.value;
  const { link } = session.held.value;
  const title = view?.snapshot.event.name;
  useEffect(() => void (document.title = `${title ?? "Upcard"} · TV`), [title]);
  if (view && link !== "no_event") return <Room session={session} view={view} />;
  const [what, next] =
    link === "no_event"
      ? ["There is no event at this address", "Copy it again from TV on the organizer's desk."]
      : link === "offline"
        ? ["No signal", "The TV keeps trying. Check its Wi-Fi."]
        : ["Loading…"];
  return (
    <main class="tv tv-message">
      <h1>{what}</h1>
      <p role="status">{next}</p>
    </main>
  );
}

function Room({ session, view }: InEvent) {
  const { event, tv, closing, plan, season } = view.snapshot;
  const now = useNow(session, TURN_MS / 4);
  // By this screen's own clock, since the server's is known too roughly to turn pages evenly.
  const turn = Math.floor(Date.now() / TURN_MS);
  const join = useJoin(view, turn);
  const chosen = plan.rounds.find(({ number }) => number === tv?.round)?.number;
  const inPlayoffs = !!season?.bracket && (!chosen || isPlayoff(view, { round: chosen }));
  const round = chosen ?? weekInPlay(view, now) ?? roundInPlay(view);
  const due = inPlayoffs
    ? sittings(view).filter((each) => isPlayoff(view, each))
    : dueIn(view, round ?? 0);
  const anywhere = view.has("sit_anywhere");
  const { lines, cupCents, when } = rankingOf(view);

  const seats = (space: Space) => {
    if (closing) return <Winners view={view} space={space} />;
    if (inPlayoffs) return <Playoffs view={view} space={space} />;
    if (!round || anywhere) return <Entrants view={view} space={space} />;
    if (view.pairs) return <Matches view={view} round={round} space={space} due={due} />;
    return <Seats view={view} round={Number(round)} space={space} />;
  };
  const standings = (space: Space) => <Leaders view={view} space={space} />;
  const asked = tv?.view ?? "both";
  // Standings need a score first, and the bracket needs the whole width.
  const seatsAlone = !lines.length || (inPlayoffs && asked === "both");
  const layout = closing ? "both" : seatsAlone ? "seats" : anywhere ? "standings" : asked;
  const panels = {
    both: [seats, standings],
    turns: [turn % 2 ? standings : seats],
    seats: [seats],
    standings: [standings],
  }[layout];
  const joining = !closing && join;
  const foot =
    due.length > 0 &&
    !anywhere &&
    !closing &&
    !(season?.bracket?.decided ?? season?.bracket?.champion);
  const space = {
    width: (WIDTH + GAP - (joining ? JOIN + GAP : 0)) / panels.length - GAP,
    height: HEIGHT - (foot ? FOOT : 0),
    turn: layout === "turns" ? Math.floor(turn / 2) : turn,
  };
  const stage = closing
    ? when
    : inPlayoffs
      ? view.weekly
        ? "Playoffs"
        : "Bracket"
      : round &&
        (view.weekly ? roundTitle(view, round) : `${roundTitle(view, round)} of ${event.rounds}`);
  return (
    <div class="tv">
      <header class="tv-head">
        <h1>
          {view.held.link === "offline" ? (
            <span class="tv-lost" role="alert">
              No signal: may be out of date
            </span>
          ) : (
            <FittedText text={event.name} room={15} tall={1.8} />
          )}
        </h1>
        <p class="tv-stage">{stage}</p>
        {cupCents > 0 && (
          <p class="tv-cup" data-testid="cup">
            <small>Cup</small> {dollars(cupCents)}
          </p>
        )}
        {tv?.clock && !closing && <RoundClock session={session} tv={tv} />}
      </header>
      <main class="tv-body">
        {panels.map((panel) => panel(space))}
        {joining && <JoinPanel join={joining} />}
      </main>
      {foot && <StillPlaying view={view} due={due} />}
    </div>
  );
}

function RoundClock({ session, tv }: { session: Session; tv: Schemas["TvPart"] }) {
  const { state, face, seconds } = useClock(session, tv);
  const look = state === "running" && seconds < 120 ? "soon" : state;
  return (
    <p class={`tv-clock ${look}`} role="timer" data-testid="clock">
      {state === "paused" && <small>Paused </small>}
      {state === "over" ? "Time!" : face}
    </p>
  );
}

const CHIPS_WITH_HANDS = 9;
const CHIPS = 15;

/** The round's tables with no result yet, and any that is still scoring the round before. */
function StillPlaying({ view, due }: { view: EventView; due: Sitting[] }) {
  const live = view.snapshot.board?.games ?? {};
  const before = view.games.filter(({ key, round }) => round === due[0]!.round - 1 && live[key]);
  const open = [...(view.weekly ? [] : before), ...due.flatMap(({ games }) => games)]
    .filter(({ key }) => !view.result(key))
    .filter(({ table }, at, all) => all.findIndex((game) => game.table === table) === at)
    .sort((a, b) => a.table! - b.table!);
  const more = open.length - CHIPS;
  const isPlayed = ({ key }: TableGame) => view.result(key)?.points && !view.result(key)?.loser;
  const begun = due.some(({ games }) => games.some((game) => live[game.key] || isPlayed(game)));
  const title = view.weekly && !begun ? "Tables to play" : "Tables still playing";
  return (
    <footer class="tv-foot" data-testid="playing">
      <h2>{open.length ? title : "Every table has finished"}</h2>
      {open.slice(0, CHIPS).map(({ key, table, number, only }) => {
        const hand = live[key] && `hand ${live[key].hands + 1}`;
        const progress = view.pairs && !only ? (hand || number > 1) && `game ${number}` : hand;
        return (
          <p key={key} class="tv-chip">
            <b>{table}</b>
            {progress && open.length <= CHIPS_WITH_HANDS && <small> {progress}</small>}
          </p>
        );
      })}
      {more > 0 && <p>+{more} more</p>}
    </footer>
  );
}
