/** A line chart for a phone. Whoever draws it puts the same figures in a table beside it. */

export interface Series {
  values: number[];
  /** Written at the end of the line. */
  label?: string;
  /** Told apart by dash and marker as well as by colour. The rest of the field has no look. */
  look?: 0 | 1 | 2;
}

interface Props {
  /** What the chart says, for those who cannot see it. */
  summary: string;
  series: Series[];
  /** A label for each value, of which as many are written as fit. */
  across: string[];
  acrossTitle?: string;
  /** From the top down. The first and last are the ends of the scale. */
  marks: [value: number, label: string][];
}

const [WIDTH, HEIGHT, TOP, LEFT, LETTER, LINE] = [300, 240, 12, 44, 9, 18];
const LONGEST_LABEL = 7;
const MOST_MARKERS = 20;

export function Chart({ summary, series, across, acrossTitle, marks }: Props) {
  const named = series.filter(({ label }) => label);
  const longest = Math.max(0, ...named.map(({ label }) => [...short(label!)].length));
  const right = WIDTH - 10 - longest * (LETTER + 0.5);
  const bottom = HEIGHT - (acrossTitle ? 46 : 28);
  const [high, low] = [marks[0]![0], marks[marks.length - 1]![0]];
  const last = across.length - 1;
  const x = (at: number) => LEFT + (right - LEFT) * (last ? at / last : 0.5);
  const y = (value: number) => TOP + ((bottom - TOP) * (value - high)) / (low - high || 1);

  const widest = Math.max(...across.map((label) => label.length)) * LETTER + 8;
  const wordy = widest > 44;
  const every = wordy ? last || 1 : Math.ceil((last * widest) / (right - LEFT)) || 1;
  const ends = spread(
    named.map(({ values }) => y(values[last]!)),
    bottom,
  );
  const fieldFirst = [...series].sort((a, b) => (b.look ?? 9) - (a.look ?? 9));
  return (
    <svg class="stats-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
      {marks.map(([value, label]) => (
        <g key={value}>
          <path class="stats-grid" d={`M${LEFT} ${y(value)}H${right}`} />
          <text x={LEFT - 8} y={y(value) + 5} text-anchor="end">
            {label}
          </text>
        </g>
      ))}
      {across.map(
        (label, at) =>
          at % every === 0 && (
            <text
              key={at}
              x={x(at)}
              y={bottom + 22}
              text-anchor={wordy && last ? (at ? "end" : "start") : "middle"}
            >
              {label}
            </text>
          ),
      )}
      {acrossTitle && (
        <text x={(LEFT + right) / 2} y={HEIGHT - 5} text-anchor="middle">
          {acrossTitle}
        </text>
      )}
      {fieldFirst.map(({ values, look }, index) => (
        <g key={index} class={look === undefined ? "stats-field" : `stats-look stats-look-${look}`}>
          <polyline points={values.map((value, at) => `${x(at)},${y(value)}`).join(" ")} />
          {look !== undefined &&
            last < MOST_MARKERS &&
            values.map((value, at) => <Marker key={at} look={look} x={x(at)} y={y(value)} />)}
        </g>
      ))}
      {named.map(({ label, look }, at) => (
        <text key={at} class={`stats-look stats-look-${look}`} x={right + 9} y={ends[at]! + 5}>
          {short(label!)}
        </text>
      ))}
    </svg>
  );
}

function Marker({ look, x, y }: { look: number; x: number; y: number }) {
  if (look === 0) return <circle cx={x} cy={y} r={4} />;
  if (look === 1) return <rect x={x - 3.5} y={y - 3.5} width={7} height={7} />;
  return <path d={`M${x} ${y - 5}l5 9h-10z`} />;
}

/** A series' line and marker, for a legend. */
export function Key({ look }: { look: number }) {
  return (
    <svg class="stats-key" viewBox="0 0 36 12" aria-hidden="true">
      <g class={`stats-look stats-look-${look}`}>
        <polyline points="0,6 36,6" />
        <Marker look={look} x={18} y={6} />
      </g>
    </svg>
  );
}

function short(label: string): string {
  const letters = [...label];
  return letters.length > LONGEST_LABEL
    ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…`
    : label;
}

/** The same heights, moved apart just enough that no two labels touch. */
function spread(heights: number[], bottom: number): number[] {
  const order = heights.map((_, at) => at).sort((a, b) => heights[a]! - heights[b]!);
  const placed = [...heights];
  let floor = -Infinity;
  order.forEach((at, index) => {
    const room = bottom - (order.length - 1 - index) * LINE;
    placed[at] = floor = Math.min(room, Math.max(heights[at]!, floor + LINE));
  });
  return placed;
}
