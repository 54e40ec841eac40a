/** How far a night has got, and the one thing that the organizer should do next. */
import {
  Banknote,
  BookOpen,
  Download,
  Hash,
  ListOrdered,
  type LucideIcon,
  Network,
  Pencil,
  QrCode,
  ScanLine,
  Trophy,
  UserCheck,
} from "lucide-preact";
import { roundInPlay } from "../../../event/hall";
import { isPlayoff, roundName } from "../../../event/rounds";
import type { TableGame } from "../../../event/view";
import { listed, plural } from "../../../scoring/words";
import { doorList } from "../door/list";
import { owing, price } from "../door/money";
import { gamesToCome } from "../games/Movement";
import { standingOf } from "../games/rulings";
import { closingNeeds } from "../money/needs";
import type { AtDesk } from "../props";
import { byName, hasBegunOrEnded, namesOf, startWords } from "../seating/places";

export const STEPS = ["Door", "Tables", "Play", "Pay out"] as const;

export function stepOf(at: AtDesk): (typeof STEPS)[number] {
  const { view } = at;
  if (view.snapshot.event.closed_at || closingNeeds(at).length) return "Pay out";
  if (!view.snapshot.plan.rounds.length) return "Door";
  if (view.snapshot.tally?.has_play || view.has("sit_anywhere")) return "Play";
  return view.games.some(({ key }) => hasBegunOrEnded(at, key)) ? "Play" : "Tables";
}

interface Link {
  label: string;
  section: string;
  Icon: LucideIcon;
}

export interface Next {
  title: string;
  text?: string;
  /** The first is the one to take. */
  links: Link[];
}

const typing = (round?: number): Link => ({
  label: "Type in scores",
  section: round ? `paper/${round}` : "paper",
  Icon: Pencil,
});

const OWN_CARDS: Link = { label: "Type in players' cards", section: "cards", Icon: Pencil };

const WITH_NO_SIGNAL: Partial<Record<(typeof STEPS)[number], Link>> = {
  Tables: { label: "Show the seating", section: "seating-code", Icon: QrCode },
  Play: { label: "Scan scores", section: "scan", Icon: ScanLine },
};

export function nextOf(at: AtDesk): Next {
  const next = nextInStep(at);
  const apart = at.view.phoneOnly || at.view.held.link === "offline";
  const byQr = apart && next.links.length && WITH_NO_SIGNAL[stepOf(at)];
  return byQr ? { ...next, links: [...next.links, byQr] } : next;
}

function nextInStep(at: AtDesk): Next {
  const step = stepOf(at);
  if (step === "Door") return atTheDoor(at);
  if (step === "Pay out") return atTheEnd(at);
  if (step === "Play")
    return cardsToType(at) ?? toCollect(at) ?? unpaid(at, typing()) ?? inPlay(at);
  const { tally } = at.view.snapshot;
  if (tally?.set_name && !tally.off_rounds.length) {
    return {
      title: `Hand out the cards for ${tally.set_name}`,
      text: "Each card has its tables. Type them in at the end.",
      links: [{ label: "Who has which number", section: "numbers", Icon: Hash }, OWN_CARDS],
    };
  }
  return {
    title: "Tell people where to sit",
    text:
      unpaid(at)?.title.concat(".") ??
      (at.view.phoneOnly ? undefined : "Phones that have joined already show it."),
    links: [{ label: "Who sits where", section: "who", Icon: ListOrdered }, typing()],
  };
}

function atTheDoor({ view }: AtDesk): Next {
  const { playing, expected } = doorList(view);
  const some = playing.length + expected.length > 0;
  return {
    title: some
      ? `Check people in, then ${startWords(view).toLowerCase()}`
      : "Add tonight's players",
    text: some ? `${playing.length} here, ${expected.length} more expected.` : undefined,
    links: [
      { label: "Open the door list", section: "players", Icon: UserCheck },
      view.phoneOnly
        ? { label: "House rules", section: "rules", Icon: BookOpen }
        : { label: "Join code", section: "qr", Icon: QrCode },
    ],
  };
}

/** Once one player's own card is in, the rest are what is left to collect. */
function cardsToType({ view }: AtDesk): Next | undefined {
  const { cards = {}, to_type = [] } = view.snapshot.tally ?? {};
  if (!Object.keys(cards).length || !to_type.length) return undefined;
  return { title: `${plural(to_type.length, "card")} to type`, links: [OWN_CARDS] };
}

function unpaid({ view }: AtDesk, ...then: Link[]): Next | undefined {
  const debts = owing(view);
  const people = byName(view, Object.keys(debts));
  if (!people.length) return undefined;
  const cents = Object.values(debts).reduce((sum, each) => sum + each);
  const who =
    people.length > 3
      ? `${people.length} ${view.pairs ? "teams" : "people"}`
      : namesOf(view, people);
  return {
    title: `${who} ${people.length > 1 ? "have" : "has"} not paid`,
    text: `${price(cents)} to collect.`,
    links: [{ label: "Take buy-ins", section: "players", Icon: Banknote }, ...then],
  };
}

/**
 * A game is late once one of its players has begun another, or when no phone is keeping it and
 * another table of its round has finished.
 */
function toCollect(at: AtDesk): Next | undefined {
  const { view } = at;
  const begun = view.games.filter(({ key }) => hasBegunOrEnded(at, key));
  const over = begun.filter(({ key }) => standingOf(at, key).over);
  const movedOn = ({ round, sides }: TableGame) =>
    begun.some(
      (game) => game.round > round && game.sides.flat().some((id) => sides.flat().includes(id)),
    );
  const onPaper = (game: TableGame) =>
    !begun.includes(game) && over.some(({ round }) => round === game.round);
  const late = view.games.filter(
    (game) =>
      game.only &&
      !isPlayoff(view, game) &&
      !over.includes(game) &&
      (onPaper(game) || movedOn(game)),
  );
  if (!late.length) return undefined;
  const { round } = late[0]!;
  const tables = late.filter((game) => game.round === round).map(({ table }) => `${table}`);
  const [word, verb] = tables.length > 1 ? ["Tables", "have"] : ["Table", "has"];
  return {
    title: `${roundName(view, round)}: ${plural(tables.length, "score")} to collect`,
    text: `${word} ${listed(tables)} ${verb} not reported.`,
    links: [typing(round)],
  };
}

function inPlay(at: AtDesk): Next {
  const { view, review } = at;
  const { event, season } = view.snapshot;
  const bracket = { label: "The bracket", section: "playoffs", Icon: Network };
  if (season?.bracket && !season.bracket.decided)
    return { title: "Play the bracket", links: [bracket, typing()] };
  if (gamesToCome(view) || !view.games.every(({ key }) => standingOf(at, key).over)) {
    const title = view.has("sit_anywhere")
      ? `Play ${plural(event.rounds, "game")} each`
      : `Play round ${roundInPlay(view)} of ${event.rounds}`;
    return { title, links: [typing()] };
  }
  if (view.has("bracket") && !season?.bracket && !review.flags.length)
    return { title: "Every round is in", links: [{ ...bracket, label: "Start the bracket" }] };
  return review.flags.length
    ? { title: "Settle what needs you, then close", links: [] }
    : { title: "Every score is in", text: "Closing needs a signal.", links: [] };
}

function atTheEnd(at: AtDesk): Next {
  const [need] = closingNeeds(at);
  const results = { label: "Final standings", section: "standings", Icon: Trophy };
  const keep = at.view.phoneOnly ? [{ label: "Save it", section: "details", Icon: Download }] : [];
  if (!need) return { title: `The ${at.view.format.name} is over`, links: [results, ...keep] };
  const link = { label: need.action, section: need.section, Icon: Banknote };
  if (at.view.snapshot.closing) return { title: need.text.replace(/\.$/, ""), links: [link] };
  return unpaid(at, link) ?? { title: "Ready to close", text: need.text, links: [link] };
}
