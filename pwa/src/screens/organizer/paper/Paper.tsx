/** A round's totals, typed in from paper cards by touch or by keyboard alone. */
import { useEffect, useRef, useState } from "preact/hooks";
import { roundWord } from "../../../api/formats";
import { go } from "../../../browser/router";
import { Empty } from "../../../components/Feedback";
import { roundInPlay } from "../../../event/hall";
import { roundInSentence, roundName } from "../../../event/rounds";
import type { TableGame } from "../../../event/view";
import { parseKey, type Sides } from "../../../scoring/game";
import { plural } from "../../../scoring/words";
import { undecided, WhoMoves } from "../games/Movement";
import { standingOf } from "../games/rulings";
import type { AtDesk } from "../props";
import { busyElsewhere, hasBegunOrEnded, unplanned } from "../seating/places";
import { unsaved } from "./drafts";
import { OtherNames } from "./OtherNames";
import { PaperTable } from "./PaperTable";
import "./paper.css";

export function Paper(at: AtDesk) {
  const { view, review, path } = at;
  const games = [...view.games, ...unsaved(view.id).map(parseKey)];
  // With no seating, a round is there before any of its games is known.
  const open = view.snapshot.movement ? view.snapshot.plan.rounds.map(({ number }) => number) : [];
  const rounds = [...new Set([...open, ...games.map(({ round }) => round)])];
  // Chosen once, so that the form does not jump when its last table is saved.
  const [earliestOpen] = useState(
    () =>
      view.games.find(({ key }) => review.missing.includes(key) && !hasBegunOrEnded(at, key))
        ?.round ?? (open.length ? (roundInPlay(view) ?? 1) : undefined),
  );
  const round =
    [Number(path[0]), earliestOpen].find((each) => rounds.includes(each!)) ??
    rounds[rounds.length - 1];
  if (!round) {
    return (
      <Empty title={view.weekly ? "No schedule yet" : "Not seated yet"}>
        <p>There are no games to score until then.</p>
        <a class="button main" href={`/desk/e/${view.id}/${view.weekly ? "schedule" : "players"}`}>
          {view.weekly ? "Schedule" : "Players"}
        </a>
      </Empty>
    );
  }
  const base = `/desk/e/${view.id}/paper`;
  return (
    <>
      <div class="row">
        <h2>Paper scores</h2>
        <select
          class="round"
          aria-label={roundWord(view.format)}
          value={round}
          onChange={(event) => go(`${base}/${event.currentTarget.value}`, { replace: true })}
        >
          {rounds.map((each) => (
            <option key={each} value={each}>
              {roundName(view, each)}
            </option>
          ))}
        </select>
      </div>
      <p class="quiet">A table is saved when you move on. Leave one empty to pass it.</p>
      <RoundForm key={round} {...at} round={round} next={rounds.find((each) => each > round)} />
      {view.has("rotation") && (
        <a class="button plain" href={`/desk/e/${view.id}/cards`}>
          Type each player's own card instead
        </a>
      )}
    </>
  );
}

function RoundForm(at: AtDesk & { round: number; next?: number }) {
  const { view, round, next } = at;
  const anywhere = view.has("sit_anywhere");
  const form = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLAnchorElement>(null);
  const [added, setAdded] = useState<TableGame[]>([]);
  const planned = view.games
    .filter((game) => game.round === round)
    .sort((a, b) => a.table! - b.table! || a.number - b.number);
  const drafted = unsaved(view.id).filter((key) => parseKey(key).round === round);
  const games = [
    ...planned,
    ...unplanned(at).filter((game) => game.round === round),
    ...added,
    ...drafted.map((key) => view.game(key)),
  ].filter((game, index, all) => all.findIndex(({ key }) => key === game.key) === index);
  const name = roundName(view, round);
  const scored = games.filter(({ key }) => standingOf(at, key).points && hasBegunOrEnded(at, key));
  const waiting = planned.filter(
    (game) =>
      !standingOf(at, game.key).over &&
      busyElsewhere(game, scored).length < game.sides.flat().length,
  );

  const left = new Set([...waiting.map(({ key }) => key), ...drafted]).size;

  const boxes = () => [...form.current!.querySelectorAll<HTMLElement>(".paper-game")];
  function enter(game?: HTMLElement) {
    (game?.querySelector("input") ?? end.current)?.focus();
    game?.scrollIntoView({ block: "nearest" });
  }
  function moveOn(from?: HTMLElement) {
    const later = boxes().slice(from ? boxes().indexOf(from) + 1 : 0);
    enter(later.find((game) => "open" in game.dataset));
  }
  function add(sides: Sides) {
    const game = { round, number: 1, sides };
    setAdded([...added, view.unplanned(game)]);
  }
  useEffect(() => {
    // The focus stays in the list of rounds while the arrow keys are going through it.
    const latest = added[added.length - 1]?.key;
    if (latest) enter(boxes()[games.findIndex(({ key }) => key === latest)]);
    else if (waiting.length && !document.activeElement?.matches("select")) moveOn();
  }, [added]);

  return (
    <div class="stack" ref={form}>
      {games.map((game) => (
        <PaperTable
          key={game.key}
          {...at}
          game={game}
          elsewhere={busyElsewhere(game, scored)}
          moveOn={moveOn}
        />
      ))}
      {undecided(at)
        .filter((key) => parseKey(key).round === round)
        .map((key) => (
          <div key={key} class="notice">
            <WhoMoves {...at} gameKey={key} />
          </div>
        ))}
      {anywhere && <OtherNames view={view} add={add} />}
      <p class={left ? "" : "good"} data-testid="paper-left" hidden={anywhere}>
        {left
          ? `${plural(left, "game")} still to score.`
          : view.snapshot.plan.rounds[round - 1]?.waiting
            ? "The other tables follow from the round before."
            : `✓ ${name} ${name.endsWith("s") ? "are" : "is"} in.`}
      </p>
      <a
        ref={end}
        class={left ? "button" : "button main"}
        href={`/desk/e/${view.id}/${next ? `paper/${next}` : "standings"}`}
      >
        {next ? `On to ${roundInSentence(view, next)}` : "See the standings"}
      </a>
      {!view.pairs && !anywhere && <OtherNames view={view} add={add} />}
    </div>
  );
}
