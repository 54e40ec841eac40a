/** Seeded chance (xorshift32), so that a failure replays from its seed. */
export class Chance {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 2654435761) || 1;
    for (let turn = 0; turn < 8; turn++) this.next();
  }

  next(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  odds = (share: number) => this.next() < share;
  between = (least: number, most: number) => least + Math.floor(this.next() * (most - least + 1));
  pick = <T>(choices: T[]): T => choices[this.between(0, choices.length - 1)]!;
}

/** The app's random ids then follow from the seed too, in a stream of their own. */
export function seedIds(seed: number) {
  const ids = new Chance(seed + 1_000_003);
  crypto.getRandomValues = (bytes) => bytes.map(() => ids.between(0, 255));
}
