const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

interface Props {
  games: number;
  chosen: number;
  choose?(opponents: number): void;
}

/** The ways to share a week's games evenly among opponents. */
export function Opponents({ games, chosen, choose }: Props) {
  const ways = NUMBERS.map((_, at) => at + 1).filter((count) => games % count === 0);
  return ways.length > 1 ? (
    <fieldset>
      <legend>Each week, a team plays {NUMBERS[games - 1]} games</legend>
      {ways.map((count) => (
        <label key={count} class="check">
          <input
            type="radio"
            name="opponents"
            value={count}
            defaultChecked={chosen === count}
            onChange={() => choose?.(count)}
          />{" "}
          Against {NUMBERS[count - 1]} {count > 1 ? "teams" : "team"}
        </label>
      ))}
    </fieldset>
  ) : null;
}
