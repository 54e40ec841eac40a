/** Where to go when no seating says so. It needs only this phone's own card. */
import type { ComponentChildren } from "preact";
import { useStep } from "../../../browser/router";
import { ActionButton } from "../../../components/Form";
import { isOver, myGames } from "../../../event/evening";
import { boundFor, leadsTo, nextPlace, type Place, roundFor } from "../../../event/movement";
import type { EventView, TableGame } from "../../../event/view";
import { listed, nameOf, plural, sideName, withFullStop } from "../../../scoring/words";
import { saveMine } from "../../../sync/myCard";
import type { InEvent } from "../../../sync/session";
import { type Answers, WhoIsHere } from "./WhoIsHere";

export interface Props extends InEvent {
  /** My next game, if its four players are known. */
  next?: TableGame;
  /** The game that has just ended, on its own screen. */
  after?: TableGame;
  /** What is shown in any other format. */
  children?: ComponentChildren;
}

export function NextPlace(props: Props) {
  const { view, next, after, children } = props;
  const [step, ask] = useStep<Answers>();
  const { roster, event, plan } = view.snapshot;
  const anywhere = view.has("sit_anywhere");
  const playing = roster.entrants.some((e) => e.id === view.entrant && e.status === "playing");
  if (event.closed_at || !playing || !(anywhere || plan.rounds.length)) return <>{children}</>;

  const place = anywhere ? undefined : nextPlace(view);
  const round = next?.round ?? (place ? place.round : roundFor(view, [view.entrant!]));
  if (!after && step?.picked && round) {
    const table = next?.table ?? place?.table;
    return <WhoIsHere {...props} {...{ round, table, ask }} answers={step} was={next} />;
  }
  if (next) {
    return (
      <>
        {place?.from && !view.playedKeys.includes(next.key) && (
          <p class="center large" data-testid="moved">
            <b>{heading(view, { ...place, table: next.table, sitsOut: [] })}</b>
          </p>
        )}
        {children}
        {!after && (
          <button class="plain" onClick={() => ask({ picked: [] })}>
            Other partners or players? Say who sat down
          </button>
        )}
      </>
    );
  }
  if (!round && !place?.sitsOut.length && !place?.heir) return <>{children}</>;
  const unsettled = place?.level && place.up === undefined && !place.table;
  return (
    <>
      {unsettled && <WhoMoves {...props} game={place.from!} />}
      {!unsettled && (
        <section class="card center stack" data-testid="seat">
          {round && !place?.sitsOut.length && (
            <p class="quiet">{`Round ${round} of ${event.rounds}`}</p>
          )}
          <h2 class="large">{place ? heading(view, place) : "Sit anywhere"}</h2>
          {(place ? directions(view, place) : [anywhereWords(view)]).map(
            (words) => words && <p key={words}>{words}</p>,
          )}
        </section>
      )}
      {round &&
        (after ? (
          <a class={unsettled ? "button" : "button main"} href={`/e/${view.id}`}>
            On to round {round}
          </a>
        ) : (
          <button class={unsettled ? "" : "main"} onClick={() => ask({ picked: [] })}>
            Keep score
          </button>
        ))}
    </>
  );
}

function anywhereWords(view: EventView): string {
  const played = myGames(view).filter(({ key }) => isOver(view, key)).length;
  const soFar = played ? `You have played ${plural(played, "game")}. ` : "";
  return `${soFar}Whoever keeps score says who is at the table.`;
}

function heading(view: EventView, { from, up, level, table, sitsOut, takes }: Place): string {
  if (sitsOut.length)
    return `You sit out ${sitsOut.length > 1 ? "rounds" : "round"} ${listed(sitsOut.map(String))}`;
  if (!table) return takes ? `Take ${nameOf(view.names, takes)}'s seat` : "Your next table";
  const going = `${table === from?.table ? "stay at" : "go to"} Table\u00a0${table}`;
  if (up === undefined || takes) return going.replace(/^./, (first) => first.toUpperCase());
  return `${level ? "A tie" : up ? "You won" : "You lost"}: ${going}`;
}

function directions(view: EventView, place: Place): (string | false | undefined)[] {
  const { round, table, from, up, sitsOut, heir, takes } = place;
  const name = (id: string) => nameOf(view.names, id);
  const bye = sitsOut.reduce((sum, each) => sum + view.rulesFor(each).bye_points, 0);
  const others = round ? boundFor(view, round, table).filter((id) => id !== view.entrant) : [];
  const [winners, losers] = (from && up === undefined && leadsTo(view, from)) || [];
  const lost = !table && !takes && !sitsOut.length;
  return [
    bye > 0 && `You score ${plural(bye, "point")} for it.`,
    heir && `${name(heir.player)} takes your seat${heir.table ? `, at Table ${heir.table}` : ""}.`,
    takes &&
      (table
        ? `In round ${round} you have ${name(takes)}'s seat, at Table ${table}.`
        : `In round ${round}, ask ${name(takes)} which table is yours.`),
    lost &&
      (winners
        ? `Winners go to Table ${winners}, and losers to Table ${losers}.`
        : "Ask the organizer, or take the seat that is empty."),
    others.length > 0 && `Also there: ${withFullStop(listed(others.map(name)))}`,
    !!table &&
      !sitsOut.length &&
      (view.snapshot.movement!.partners_stay
        ? "Keep your partner."
        : "Partner someone who comes from the other game."),
  ];
}

function WhoMoves(props: InEvent & { game: TableGame }) {
  const { view, game } = props;
  const card = view.myCard(game.key);
  const mayAnswer = card && view.tally(card).finished;
  return (
    <section class="card center stack" data-testid="who-moves">
      <h2 class="large">A tie. Who moves up?</h2>
      <p>Play one more hand, or cut. The score stays as it is.</p>
      {mayAnswer ? (
        game.sides.map((side) => (
          <ActionButton
            key={side.join()}
            onClick={() => saveMine(props, game, { ...card, moves: side[0] })}
          >
            {sideName(view.names, side)}
          </ActionButton>
        ))
      ) : (
        <p>The scorekeeper or the organizer records it.</p>
      )}
    </section>
  );
}
