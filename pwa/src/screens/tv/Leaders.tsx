/** The standings, and at the end the winners. */
import { Fitted, FittedText } from "../../components/Fitted";
import { placeOf, rankingOf, TIE_BREAKS } from "../../event/ranking";
import { otherPrizes } from "../../scoring/prizes";
import type { EventView } from "../../event/view";
import { dollars, nameOf, ordinal } from "../../scoring/words";
import { inside, Roll, type Space } from "./Roll";

interface Props {
  view: EventView;
  space: Space;
}

export function Leaders({ view, space }: Props) {
  const { lines, measure, byWins, when, shares } = rankingOf(view);
  const won = measure === "games_won" ? shares : undefined;
  const figures = lines.some(({ figure }) => figure);
  const shown = figures ? TIE_BREAKS[measure] : won ? "% won" : byWins ? "won–lost" : "points";
  const note = view.snapshot.closing ? shown : `${when.toLowerCase()} · ${shown}`;
  const title = view.snapshot.closing ? "Final standings" : "Standings";
  const wide = figures || byWins;
  const shareEms = won ? 3.4 : 0;
  const placeEms = lines.length > 99 ? 3.1 : 2.4;
  const scoreEms = wide ? 3.4 : lines.some(({ points }) => points > 99) ? 2.4 : 1.8;
  // A tie that takes in half the room is not a podium.
  const offPodium = Math.min(4, lines[5]?.rank ?? 4);
  return (
    <Roll
      name="standings"
      title={title}
      note={note}
      space={space}
      items={lines}
      ems={(wide ? 15 : 11) + shareEms}
      wants={(wide ? 18 : 13.2) + shareEms}
      namesOn={({ entrant }) => [nameOf(view.names, entrant)]}
      room={(ems) => ems - placeEms - shareEms - scoreEms}
    >
      {(line, room) => (
        <>
          <span
            class={`tv-place ${line.rank < offPodium ? "top" : ""}`}
            style={{ width: `${placeEms}em` }}
          >
            {placeOf(line)}
          </span>
          <Fitted names={view.names} who={line.entrant} room={room} />
          <b>
            {line.figure ||
              (byWins ? `${line.games_won}–${line.games - line.games_won}` : line.points)}
          </b>
          {won && <small class="tv-share">{won[line.entrant]}</small>}
        </>
      )}
    </Roll>
  );
}

const CROWN_HEIGHT = 270;
const CROWN_TYPE = 104;
const PRIZE_EMS = 5.6;
/** A gift has no amount, so its name takes that room. */
const AMOUNT_EMS = 4;

export function Winners({ view, space }: Props) {
  const { lines, prizes, drawn } = view.snapshot.closing!;
  const cents = (id: string, kind: string) =>
    prizes.find((prize) => prize.entrant === id && prize.kind === kind)?.cents;
  const placed = lines
    .filter(({ entrant, rank }) => rank <= 3 || cents(entrant, "place"))
    .map(({ entrant, rank, shared }) => ({
      entrant,
      words: `${shared ? "Tied " : ""}${ordinal(rank)}`,
      cents: cents(entrant, "place"),
      gift: false,
    }));
  const others = otherPrizes(view.snapshot.closing!);
  const alone = lines[0] && !lines[0].shared ? placed.shift() : undefined;
  const crown = alone && (
    <div class="tv-crown" data-testid="champion">
      <p>{view.pairs ? "Champions" : "First place"}</p>
      <h3>
        <Fitted
          names={view.fullNames}
          tall={1.2}
          who={alone.entrant}
          room={inside(space).width / CROWN_TYPE - 1}
        />
      </h3>
      <b>{!!alone.cents && dollars(alone.cents)}</b>
    </div>
  );
  return (
    <Roll
      name="winners"
      title={drawn.length ? "Winners and the draw" : "Winners"}
      space={space}
      items={[...placed, ...others]}
      ems={17}
      wants={23}
      lead={crown ? [crown, CROWN_HEIGHT] : undefined}
      namesOn={({ entrant }) => [nameOf(view.fullNames, entrant)]}
      room={(ems) => ems - 10.4}
    >
      {({ entrant, words, cents, gift }, room) => {
        const ems = gift ? PRIZE_EMS + AMOUNT_EMS : PRIZE_EMS;
        return (
          <>
            <span class="tv-prize" style={{ width: `${ems}em` }}>
              <FittedText text={words} room={ems - 0.2} tall={1.3} />
            </span>
            <Fitted names={view.fullNames} who={entrant} room={room} />
            <b>{!!cents && dollars(cents)}</b>
          </>
        );
      }}
    </Roll>
  );
}
