import { Fitted } from "../../../components/Fitted";
import { evenChunks } from "../../../event/hall";
import { placeOf, rankingOf, SHARE, TIE_BREAKS } from "../../../event/ranking";
import { otherPrizes } from "../../../scoring/prizes";
import type { EventView } from "../../../event/view";
import { dollars, listed, nameOf, withFullStop } from "../../../scoring/words";
import { Heading, Sheet } from "./Sheet";

const LINES_A_PAGE = 40;

export function StandingsSheet({ view }: { view: EventView }) {
  const { names, snapshot, pairs } = view;
  const { lines, adjustments, measure, shares, cupCents, when, waiting } = rankingOf(view);
  const prizes = snapshot.closing?.prizes ?? [];
  const others = snapshot.closing ? otherPrizes(snapshot.closing) : [];
  const won = (id: string) =>
    prizes.reduce((sum, { entrant, cents }) => sum + (entrant === id ? cents : 0), 0);
  const figures = lines.some(({ figure }) => figure);
  const note = [when !== "Final" && when, waiting, cupCents && `euchre cup ${dollars(cupCents)}`];
  const remarks = [
    shares &&
      `${pairs ? "Teams" : "Players"} are due unequal numbers of games, so the ${SHARE} counts.`,
    ...[...new Set(others.map(({ words }) => words))].map((words) => {
      const to = others.filter((each) => each.words === words).map((p) => nameOf(names, p.entrant));
      return `${words}: ${withFullStop(listed(to))}`;
    }),
    ...adjustments.map(
      ({ entrant, points, reason }) =>
        `${nameOf(names, entrant)}: ${points > 0 ? "+" : ""}${points} from the organizer. ${reason}`,
    ),
  ].filter(Boolean);
  const pages = evenChunks(lines, LINES_A_PAGE);
  return pages.map((page, at) => (
    <Sheet key={at} kind="flowing">
      <Heading
        view={view}
        title={snapshot.closing ? "Final standings" : "Standings"}
        note={note.filter(Boolean).join(" · ")}
        page={[at, pages.length]}
      />
      <table class="print-list print-ranks" style={{ "--rows": page.length, "--space": "208mm" }}>
        <thead>
          <tr>
            <th>Place</th>
            <th class="print-name">{pairs ? "Team" : "Player"}</th>
            {figures && <th class="print-measure">{TIE_BREAKS[measure]}</th>}
            {shares && <th>% won</th>}
            <th>Games won</th>
            <th>Against</th>
            <th>Points</th>
            {prizes.length > 0 && <th>Prize</th>}
          </tr>
        </thead>
        <tbody>
          {page.map((line) => (
            <tr key={line.entrant}>
              <td>{placeOf(line)}</td>
              <th scope="row">
                <div>
                  <Fitted names={names} who={line.entrant} room={line.settled_by ? 9 : 18} />
                  {line.settled_by && <small>on {TIE_BREAKS[line.settled_by]}</small>}
                </div>
              </th>
              {figures && <td>{line.figure}</td>}
              {shares && <td>{shares[line.entrant]}</td>}
              <td>{`${line.games_won} of ${line.games}`}</td>
              <td>{line.points_against}</td>
              <td>
                <b>{line.points}</b>
              </td>
              {prizes.length > 0 && <td>{won(line.entrant) > 0 && dollars(won(line.entrant))}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {at === pages.length - 1 && <p class="print-remarks">{remarks.join(" ")}</p>}
    </Sheet>
  ));
}
