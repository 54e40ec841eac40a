/** The door: one list of names, one box to find or add one, and the count. */
import { BookOpen, ClipboardList, Hash, QrCode, Search, Settings } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { useLoad } from "../../../browser/requests";
import { go, useStep } from "../../../browser/router";
import { peopleIn } from "../../../desk/kept";
import { deskOf } from "../../../desk/sessions";
import { Steps } from "../event/Steps";
import type { Listed } from "../lists/names";
import { Menu } from "../Menu";
import { Refunds } from "../money/Refunds";
import type { AtDesk } from "../props";
import { AddTeams } from "../season/AddTeams";
import { AddNames } from "./AddNames";
import { useArrivals } from "./arrivals";
import { ClosedNotice } from "./ClosedNotice";
import { Count, RoomForAll } from "./Count";
import { Found } from "./Found";
import { FoundPair } from "./FoundPair";
import { doorList } from "./list";
import { PlayerSheet } from "./PlayerSheet";
import { RosterPreview } from "./RosterPreview";
import { type AtDoor, PersonRow } from "./Row";
import { useSteadyNames, useSteadyRow } from "./steady";
import "./door.css";

type Step = Listed | { player: string };

export function Players(desk: AtDesk) {
  const { session, view, path } = desk;
  const [step, setStep] = useStep<Step>();
  const [typed, setTyped] = useState("");
  const [pasted, setPasted] = useState("");
  const list = doorList(view);
  const arrivals = useArrivals(desk);
  const names = useSteadyNames(
    list.all.map(({ id }) => id),
    view.fullNames,
    step,
  );
  const known = useLoad(
    async () => (view.phoneOnly ? undefined : call("GET", "people")),
    [step],
  ).data;
  const club = known ?? peopleIn(deskOf(session).commands.record.facts);
  const base = `/desk/e/${view.id}`;
  useSteadyRow(".door-row");

  // A person's sheet opens at its top, and the list comes back where it was left.
  const scrolled = useRef(0);
  useLayoutEffect(() => scrollTo(0, step ? 0 : scrolled.current), [step]);
  function stepTo(next: Step) {
    scrolled.current = scrollY;
    setStep(next);
  }
  const at: AtDoor = { ...desk, list, arrivals, open: (player) => stepTo({ player }) };
  const check = (listed: Listed) => stepTo(listed);
  function added(players: Schemas["Player"][]) {
    arrivals.tell(players);
    setTyped("");
    setPasted("");
    go(`${base}/players`, { replace: true });
  }
  // On a slow line, the next name may be in the box by the time that this one is saved.
  const clear = () => setTyped((now) => (now === typed ? "" : now));
  /** The box holds one line, so a pasted list would run together as one name. */
  function takeList(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!text.includes("\n") || view.pairs) return;
    event.preventDefault();
    setPasted(text);
    go(`${base}/players/list`);
  }

  if (step && "preview" in step)
    return <RosterPreview {...desk} listed={step} done={added} back={() => setStep()} />;
  if (step && list.all.some(({ id }) => id === step.player))
    return <PlayerSheet {...at} key={step.player} id={step.player} back={() => setStep()} />;
  const adding = view.pairs ? (
    <AddTeams {...desk} />
  ) : (
    <AddNames {...{ session, view, added, check }} typed={pasted} setTyped={setPasted} />
  );
  const Finding = view.pairs ? FoundPair : Found;
  if (path[0] === "list") {
    return (
      <>
        <h2>Add a list of names</h2>
        {adding}
      </>
    );
  }
  return (
    <>
      <Steps {...desk} />
      <ClosedNotice view={view} />
      <div class="door-find">
        <Search />
        <input
          type="search"
          aria-label="Find or add a name"
          placeholder="Find or add a name"
          autoComplete="off"
          autoCapitalize="words"
          spellcheck={false}
          maxLength={200}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onPaste={takeList}
        />
      </div>
      {typed.trim() ? (
        <Finding {...at} {...{ club, check }} typed={typed.trim()} clear={clear} />
      ) : (
        <>
          {names.length ? (
            <ul class="card list door-list" aria-label="Names">
              {names.map(([id, name]) => (
                <PersonRow key={id} {...at} id={id} name={name} />
              ))}
            </ul>
          ) : (
            adding
          )}
          <RoomForAll {...at} />
          <Refunds {...desk} />
          <Menu
            items={[
              { label: "Add a list of names", Icon: ClipboardList, href: `${base}/players/list` },
              {
                label: view.phoneOnly ? "Maximum players" : "Sign-ups and maximum players",
                Icon: Settings,
                href: `${base}/details`,
              },
              ...(view.has("rotation")
                ? [{ label: "Numbered cards", Icon: Hash, href: `${base}/numbers` }]
                : []),
              view.phoneOnly
                ? { label: "Buy-in and house rules", Icon: BookOpen, href: `${base}/rules` }
                : { label: "Join code", Icon: QrCode, href: `${base}/qr` },
            ].slice(names.length ? 0 : 1)}
          />
        </>
      )}
      <Count {...at} />
    </>
  );
}
