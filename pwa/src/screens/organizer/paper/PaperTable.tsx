/** One game of the paper form. It saves when the cursor leaves it with a possible score. */
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { useAction } from "../../../browser/requests";
import { Problem } from "../../../components/Feedback";
import { Field } from "../../../components/Form";
import { boxesFor } from "../../../components/ScoreFields";
import type { TableGame } from "../../../event/view";
import { sameScore, sidePoints } from "../../../scoring/game";
import { sideName, withFullStop } from "../../../scoring/words";
import { pendingRuling, rule, standingOf } from "../games/rulings";
import type { AtDesk } from "../props";
import { namesOf } from "../seating/places";
import { draftsOf, setDraft } from "./drafts";
import { judge } from "./typed";

/** The 1 of a 10 is not a mistake, so a fault shows only after this pause in the typing. */
const PAUSE_MS = 600;

interface Props extends AtDesk {
  game: TableGame;
  /** Those of its players who have another game in this round. */
  elsewhere: string[];
  /** Takes the cursor to the next game that needs a score. */
  moveOn(from: HTMLElement): void;
}

/** A score with no phone's card behind it stays open to correction here. */
function isTypedIn(at: AtDesk, key: string): boolean {
  const pending = pendingRuling(at, key);
  const result = at.view.result(key);
  const cards = at.review.games[key]?.cards ?? [];
  const ruled = result?.status === "ruled" && !!result.points && !result.loser;
  return (
    (pending ? pending.kind === "score" : ruled) &&
    !cards.some((each) => at.view.tally(each.card).finished)
  );
}

export function PaperTable(at: Props) {
  const { view, game, elsewhere, moveOn } = at;
  const { scoring } = view.rulesFor(game.round);
  const boxes = boxesFor(scoring, game.sides);
  const standing = standingOf(at, game.key);
  const typedIn = isTypedIn(at, game.key);
  const saved = typedIn ? standing.points : undefined;

  const draft = draftsOf(view.id)[game.key];
  const entry = draft?.join();
  const type = (texts?: string[]) => setDraft(view.id, game.key, texts);
  const [typing, setTyping] = useState(false);
  const [inside, setInside] = useState(false);
  const [reason, setReason] = useState("");
  const [wantsWords, setWantsWords] = useState(false);
  const action = useAction();
  const group = useRef<HTMLFieldSetElement>(null);
  const faultId = useId();
  useEffect(() => {
    const timer = setTimeout(() => setTyping(false), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [entry]);

  const texts = draft ?? boxes.map(([id]) => saved?.[id!]?.toString() ?? "");
  const typed = draft ? judge(scoring, game.sides, boxes, draft) : {};
  const changed = !!draft?.some(Boolean) && !sameScore(typed.points, saved);
  const impossible = changed ? typed.impossible : undefined;
  const ready = !!typed.points && !impossible;
  const inputs = () => [...group.current!.querySelectorAll("input")];

  useEffect(() => {
    // Digits left from an earlier visit, which say what has been saved since.
    if (draft && !changed && !inside) type();
  }, [changed, inside]);

  function save(): void {
    const { points } = typed;
    if (!changed) return type();
    if (!points) return;
    const why = impossible ? { override: true, reason: reason.trim() } : { reason: "Paper card" };
    void action.run(async () => {
      await rule(at, game, { kind: "score", points, ...why });
      if (draftsOf(view.id)[game.key]?.join() === entry) type();
      setReason("");
    });
  }

  function override(): void {
    // Someone typing without looking up would otherwise give the next table's score as the reason.
    const hasWords = /\p{L}/u.test(reason);
    setWantsWords(!hasWords);
    if (!hasWords) return;
    save();
    moveOn(group.current!);
  }

  /** An iPhone's number pad has no Enter key. */
  function saveOrClear(): void {
    if (!ready) return type();
    save();
    moveOn(group.current!);
  }

  function onBoxKey(event: KeyboardEvent, index: number): void {
    const forward = event.key === "Enter" || (event.key === "Tab" && !event.shiftKey);
    if (!forward) return;
    event.preventDefault();
    const blank = !texts.some(Boolean);
    const lastBox = index === boxes.length - 1;
    if (blank || (lastBox && ready) || (lastBox && !draft)) return moveOn(group.current!);
    inputs()[lastBox && !typed.points ? texts.indexOf("") : index + 1]?.focus();
  }

  function onReasonKey(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (reason.trim()) override();
    else inputs()[0]!.focus();
  }

  function onLeave({ relatedTarget }: FocusEvent): void {
    if (group.current?.contains(relatedTarget as Node | null)) return;
    setInside(false);
    if (!impossible) save();
  }

  const byPhone = standing.over && !typedIn;
  const live = !!view.snapshot.board?.games[game.key]?.hands;
  const editable = !byPhone || changed;
  const fault = typing ? undefined : impossible;
  function state(): { words: string; look?: string } {
    if (changed && inside && !fault) return { words: "" };
    if (changed) return action.busy ? { words: "" } : { words: "! Not saved", look: "bad" };
    if (typedIn && pendingRuling(at, game.key)) return { words: "Saved on phone", look: "warn" };
    if (typedIn && standing.look !== "bad") return { words: "✓ Saved", look: "good" };
    return standing.over || live ? standing : { words: "" };
  }
  const { words, look = "" } = state();
  const title =
    (game.table ? `Table ${game.table}` : "Other names") +
    (view.pairs && !game.only ? `, game ${game.number}` : "");

  return (
    <fieldset
      ref={group}
      class={`card stack paper-game ${fault ? "urgent" : ""}`}
      aria-label={title}
      data-open={!standing.over && !live && !elsewhere.length ? "" : undefined}
      onFocusIn={() => setInside(true)}
      onFocusOut={onLeave}
    >
      <div class="row paper-head">
        <h3>{title}</h3>
        <b class={`paper-state ${look}`} role="status">
          {words}
        </b>
        {changed && (
          // The cursor stays in its box, or leaving it would save before this button is heard.
          <button
            type="button"
            onMouseDown={(event) => event.preventDefault()}
            onClick={saveOrClear}
          >
            {ready ? "Save" : "Clear"}
          </button>
        )}
      </div>
      {byPhone && (
        <a class="paper-score" href={`/desk/e/${view.id}/game/${game.key}`}>
          {game.sides.map((side) => (
            <span key={side.join()} class="side">
              {sideName(view.names, side)}{" "}
              <b>{standing.points ? sidePoints(side, standing.points) : "–"}</b>
            </span>
          ))}
        </a>
      )}
      {byPhone && changed && (
        <p class="warn">! That came in as you typed. Your score would replace it.</p>
      )}
      {!standing.over && elsewhere.length > 0 && (
        <p class="warn">
          ! Already in another game this round: {withFullStop(namesOf(view, elsewhere))}
        </p>
      )}
      {editable && (
        <div class={`boxes paper-of-${boxes.length}`}>
          {boxes.map((box, index) => (
            <Field
              key={box.join()}
              label={sideName(view.names, box)}
              value={texts[index]}
              inputMode="numeric"
              enterKeyHint="next"
              autoComplete="off"
              maxLength={3}
              aria-invalid={!!fault}
              aria-describedby={fault && faultId}
              onFocus={(event) => event.currentTarget.select()}
              onBlur={() => setTyping(false)}
              onKeyDown={(event) => onBoxKey(event, index)}
              onInput={({ currentTarget }) => {
                currentTarget.value = currentTarget.value.replace(/\D/g, "");
                type(texts.map((text, i) => (i === index ? currentTarget.value : text)));
                setTyping(true);
              }}
            />
          ))}
        </div>
      )}
      {fault && (
        <p class="bad" role="alert" id={faultId}>
          {fault}
        </p>
      )}
      {impossible && typed.points && (
        <div class={fault ? "stack" : "unseen"}>
          <Field
            label="Reason to count it anyway"
            hint="Or type the score again."
            value={reason}
            maxLength={500}
            autoComplete="off"
            onInput={(event) => setReason(event.currentTarget.value)}
            onKeyDown={onReasonKey}
          />
          <Problem>{wantsWords && "Give the reason in words, for the history."}</Problem>
          <button type="button" class="plain" onClick={override}>
            Count it anyway
          </button>
        </div>
      )}
      <Problem>{action.error}</Problem>
    </fieldset>
  );
}
