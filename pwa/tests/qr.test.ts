/** What a scanned code may hold. */
import { deflateSync, strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { keepScanned, scannedScore } from "../src/desk/scanned";
import { myGames } from "../src/event/evening";
import { rankingOf } from "../src/event/ranking";
import { offers } from "../src/event/table";
import { EventView } from "../src/event/view";
import { cardsCodeOf, readCardsCode } from "../src/qr/cardsCode";
import { BadCode, bytesOf, cut, framesOf, MAX_INFLATED_BYTES } from "../src/qr/frames";
import { idFor, keepSeating, regularOn } from "../src/qr/scannedSeating";
import { readSeatingCode } from "../src/qr/seatingCode";
import { keyOfCard } from "../src/scoring/game";
import { randomId } from "../src/storage/store";
import { sameNight } from "../src/sync/sameNight";
import { Syncer } from "../src/sync/syncer";
import { memoryStore } from "./memory";
import {
  atDesk,
  ME,
  noSignal,
  played,
  scan,
  scorekeeper,
  SEATING,
  under,
  viewFrom,
} from "./scanning";
import { Chance } from "./simulation/chance";
import encodeQR from "qr";

describe("frames", () => {
  const frames = framesOf("seating", SEATING)!;

  test("are put together in any order, after half of another code", () => {
    const other = framesOf("seating", under({ name: "Another" }))!;
    const seen = [other[0], frames[1], ...[...frames].reverse().slice(0, -2), frames[1], frames[0]];
    expect(readSeatingCode(scan("seating", seen))).toEqual(SEATING);
  });

  test("each fit a QR of version 13, however many there are", () => {
    const longest = cut("seating", new Uint8Array(390 * 60)).pop()!;
    const options = { ecc: "low", encoding: "byte", textEncoder: bytesOf, border: 1 };
    expect(encodeQR(longest, "raw", options)).toHaveLength(69 + 2);
  });

  test.each([
    ["a link", ["https://example.org/j/ACE234"], "some other QR code"],
    ["the other kind", framesOf("cards", {}), "has a player's scores"],
    ["a later version", ["Upcard2 seating"], "another version"],
    ["a changed byte", [...frames.slice(1), `${frames[0].slice(0, -2)}??`], "damaged"],
    ["too many frames", ["Upcard1 seating 00000000 1/61 x"], "damaged"],
    ["too long a frame", [`Upcard1 seating 00000000 1/2 ${"x".repeat(391)}`], "damaged"],
    ["bytes that do not inflate", cut("seating", strToU8("plain")), "damaged"],
  ])("refuse %s", (_, seen, words) => {
    expect(() => scan("seating", seen)).toThrow(words);
  });

  test("stop inflating at the limit", () => {
    const padded = (bytes) => cut("cards", deflateSync(strToU8("1".padEnd(bytes))));
    expect(scan("cards", padded(MAX_INFLATED_BYTES))).toBe(1);
    expect(() => scan("cards", padded(MAX_INFLATED_BYTES + 1))).toThrow(BadCode);
    expect(() => scan("cards", padded(10_000_000))).toThrow(BadCode);
    expect(framesOf("cards", "x".repeat(MAX_INFLATED_BYTES))).toBeUndefined();
    expect(framesOf("cards", Array.from({ length: 3000 }, randomId))).toBeUndefined();
  });
});

describe("seeded damage", () => {
  const ODD = [null, "", "desk", "constructor", "a.b", -1, 0, 7, 1e30, 1.5, true, [], {}, [[]]];

  /** It walks down from the top, so that a small part is damaged as often as a large one. */
  function damage(value, chance, root = value) {
    const keys = value && typeof value === "object" ? Object.keys(value) : [];
    if (!keys.length || (value !== root && chance.odds(0.15))) return chance.pick(ODD);
    const [copy, key] = [structuredClone(value), chance.pick(keys)];
    const how = chance.between(0, 15);
    if (how === 0) delete copy[key];
    else if (how === 1) copy[key] = value[chance.pick(keys)];
    else copy[key] = damage(value[key], chance, root);
    return copy;
  }

  /** Each try is refused as a `BadCode`, or is used without any other error. */
  async function fuzz(tries, spoil, read, use) {
    let taken = 0;
    for (let seed = 0; seed < tries; seed++) {
      let code;
      try {
        code = read(spoil(new Chance(seed)));
      } catch (error) {
        expect(error, `seed ${seed}`).toBeInstanceOf(BadCode);
        continue;
      }
      await use(code);
      taken++;
    }
    return taken / tries;
  }

  async function play(seating) {
    const store = memoryStore();
    const syncer = new Syncer("tonight", store, noSignal);
    await keepSeating(store, syncer, seating, ME);
    const view = viewFrom(syncer);
    rankingOf(view);
    for (const game of myGames(view)) view.tally(offers(view, game).card);
  }

  test("to a seating's bytes", async () => {
    const packed = deflateSync(strToU8(JSON.stringify(SEATING)));
    function spoil(chance) {
      const bytes = packed.slice(
        0,
        chance.odds(0.2) ? chance.between(1, packed.length) : undefined,
      );
      bytes[chance.between(0, bytes.length - 1)] ^= 1 << chance.between(0, 7);
      return cut("seating", bytes);
    }
    const read = (frames) => readSeatingCode(scan("seating", frames));
    expect(await fuzz(300, spoil, read, play)).toBeLessThan(0.9);
  }, 60_000);

  test("to a seating's values", async () => {
    const whole = { ...SEATING, parts: { ...SEATING.parts, results: played.results } };
    const spoil = (chance) => ({ ...whole, parts: damage(whole.parts, chance) });
    const share = await fuzz(1000, spoil, readSeatingCode, play);
    expect([share > 0.05, share < 0.9]).toEqual([true, true]);
  }, 60_000);

  test("to a card's values, which never costs the desk a card that it has", async () => {
    const { syncer: phone, card } = await scorekeeper();
    const code = cardsCodeOf(viewFrom(phone));
    const earlier = { ...card, id: "earlier" };
    async function take({ cards }) {
      const store = memoryStore();
      const desk = new Syncer("tonight", store, noSignal);
      await keepScanned(store, desk, [earlier, ...cards]);
      const view = new EventView(atDesk, desk.held);
      for (const each of cards) view.tally(each);
      expect(scannedScore(view, keyOfCard(card))?.[ME]).toBe(8);
    }
    const spoil = (chance) => ({ ...code, cards: damage(code.cards, chance) });
    const share = await fuzz(1000, spoil, readCardsCode, take);
    expect([share > 0.02, share < 0.9]).toEqual([true, true]);
  }, 60_000);
});

describe("the seating code", () => {
  test("has the join code, and nothing else that is the desk's or one player's", () => {
    expect(SEATING.code).toBe("ACE234");
    expect(JSON.stringify(SEATING)).not.toMatch(/SECRET|"mine"|"dues"/);
    expect(SEATING.parts.rules).toEqual(played.rules);
  });

  test("finds a regular's name from an earlier night, and is no use to that night's desk", () => {
    expect(regularOn([{ id: "last-week", snapshot: played }], SEATING)).toBe(ME);
    const stranger = { ...played, mine: { person: "stranger" } };
    expect(regularOn([{ id: "elsewhere", snapshot: stranger }], SEATING)).toBeUndefined();
    expect(() => idFor([{ id: "tonight", snapshot: atDesk }], SEATING)).toThrow("is a desk");
  });

  test("scanned again under the night's new id, keeps the cards and the name", async () => {
    const { store, card } = await scorekeeper();
    const syncer = new Syncer("moved", store, noSignal);
    await keepSeating(store, syncer, under({ id: "moved" }), ME);
    expect(syncer.held.items.map(({ body }) => body)).toEqual([card]);
    expect(idFor(await store.records(), SEATING)).toBe("moved");
  });

  test("lets go of a night with no server after 30 days, unless a card was never shown", async () => {
    const { store, syncer, card } = await scorekeeper(noSignal, under({}, { code: "" }));
    const later = under({ id: "later", starts: "2027-04-08T19:00" }, { code: "" });
    const nights = async () => {
      await keepSeating(store, new Syncer("later", store, noSignal), later, ME);
      return (await store.records()).map(({ id }) => id);
    };
    expect(await nights()).toEqual(["later", "tonight"]);
    await syncer.remember({ shown: { [card.id]: 1 } });
    expect(await nights()).toEqual(["later"]);
  });
});

describe("the cards code", () => {
  test("has a finished card, and one that was shown and taken back, but no game in play", async () => {
    const { syncer, card } = await scorekeeper();
    const cards = () => cardsCodeOf(viewFrom(syncer)).cards;
    const code = readCardsCode(scan("cards", framesOf("cards", cardsCodeOf(viewFrom(syncer)))));
    expect(code.cards).toEqual([card]);
    await syncer.save({ ...card, revision: 2, hands: card.hands.slice(1) });
    expect(cards()).toEqual([]);
    await syncer.remember({ shown: { [card.id]: 1 } });
    expect(cards().map(({ revision }) => revision)).toEqual([2]);
    expect(viewFrom(syncer).isShown(keyOfCard(card))).toBe(false);
  });

  test("cannot hold the desk's card, or one too large to send", async () => {
    const { syncer, card } = await scorekeeper();
    const code = cardsCodeOf(viewFrom(syncer));
    const guests = Object.fromEntries(Array.from({ length: 50 }, (_, at) => [at, "x".repeat(200)]));
    for (const change of [{ author: "desk" }, { guests }, { more: [[[]]] }])
      expect(() => readCardsCode({ ...code, cards: [{ ...card, ...change }] })).toThrow(BadCode);
  });

  test.each([
    [{ id: "a", name: "Renamed", day: "" }, true],
    [{ id: "b", name: "Renamed", day: "2027-03-04", series: "s" }, true],
    [{ id: "b", name: "Euchre", day: "2027-03-04" }, true],
    [{ id: "b", name: "Euchre", day: "2027-02-25", series: "s" }, false],
    [{ id: "b", name: "Euchre", day: "2027-03-04", series: "other" }, false],
  ])("from %j is for tonight: %s", (night, same) => {
    expect(sameNight(night, { id: "a", name: "Euchre", day: "2027-03-04", series: "s" })).toBe(
      same,
    );
  });
});
