/**
 * A code is JSON, deflated and cut into frames that a screen shows in turn. Each frame is one QR:
 * `Upcard1 cards 5d1c02af 2/3 ` and then its bytes. Apps of different ages meet, so never change it.
 */
import { deflateSync, gzipSync, inflateSync, strFromU8, strToU8 } from "fflate";

export type Kind = "seating" | "cards";

/** With its heading, this fills a QR of version 13, whose squares are 4 px on a narrow phone. */
const FRAME_BYTES = 390;
export const MAX_FRAMES = 60;
export const MAX_INFLATED_BYTES = 300_000;
const HEADING = /^Upcard1 (seating|cards) ([0-9a-f]{8}) ([1-9]\d?)\/([1-9]\d?) /;

/** Its message is for whoever holds the camera. */
export class BadCode extends Error {}

export const damaged = () =>
  new BadCode("That code is damaged, or is from another version of Upcard.");

const WRONG_KIND: Record<Kind, string> = {
  seating: "That code has a player's scores. Scan the one on the desk's screen.",
  cards: "That code has a desk's seating. Scan the one on a player's phone.",
};

/** A frame is text with one character for each byte, as the QR library wants it. */
export const bytesOf = (frame: string) => strToU8(frame, true);
export const frameOf = (bytes: Uint8Array) => strFromU8(bytes, true);

/** CRC-32, which is what a gzip file ends with, before its length. */
function checksum(bytes: Uint8Array): string {
  const crc = gzipSync(bytes, { level: 0 }).subarray(-8, -4);
  return Array.from(crc, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Of one length, so that the picture keeps its size. Nothing for what is too large. */
export function framesOf(kind: Kind, contents: unknown): string[] | undefined {
  const json = strToU8(JSON.stringify(contents));
  const frames = json.length <= MAX_INFLATED_BYTES && cut(kind, deflateSync(json, { level: 9 }));
  return frames && frames.length <= MAX_FRAMES ? frames : undefined;
}

export function cut(kind: Kind, packed: Uint8Array): string[] {
  const count = Math.ceil(packed.length / FRAME_BYTES);
  const [size, sum] = [Math.ceil(packed.length / count), checksum(packed)];
  return Array.from({ length: count }, (_, at) => {
    const bytes = packed.subarray(at * size, (at + 1) * size);
    return `Upcard1 ${kind} ${sum} ${at + 1}/${count} ${frameOf(bytes)}`;
  });
}

function unpack(packed: Uint8Array): unknown {
  try {
    // What does not fit in `out` is dropped, so a small code cannot fill the phone's memory.
    const json = inflateSync(packed, { out: new Uint8Array(MAX_INFLATED_BYTES + 1) });
    if (json.length <= MAX_INFLATED_BYTES) return JSON.parse(strFromU8(json));
  } catch {
    // It is refused below, like one that is too large.
  }
  throw damaged();
}

export interface Reading {
  /** The same for every frame of one code. */
  id: string;
  have: number;
  of: number;
  /** Once every frame has been seen. Nothing about its shape has been checked. */
  contents?: unknown;
}

/** Puts together the code in front of a camera, from frames in any order. */
export class Assembly {
  private id = "";
  private pieces: string[] = [];

  constructor(private kind: Kind) {}

  /** Throws `BadCode`. */
  add(frame: string): Reading {
    const found = HEADING.exec(frame);
    if (!found) {
      throw frame.startsWith("Upcard") ? damaged() : new BadCode("That is some other QR code.");
    }
    const [heading, kind, sum, ...numbers] = found;
    const [at, of] = numbers.map(Number) as [number, number];
    if (kind !== this.kind) throw new BadCode(WRONG_KIND[this.kind]);
    if (at > of || of > MAX_FRAMES || frame.length > heading.length + FRAME_BYTES) throw damaged();
    const id = `${sum}/${of}`;
    if (id !== this.id) [this.id, this.pieces] = [id, []];
    this.pieces[at - 1] = frame.slice(heading.length);
    const have = Object.keys(this.pieces).length;
    if (have < of) return { id, have, of };
    const packed = bytesOf(this.pieces.join(""));
    this.pieces = [];
    if (checksum(packed) !== sum) throw damaged();
    return { id, have, of, contents: unpack(packed) };
  }
}
