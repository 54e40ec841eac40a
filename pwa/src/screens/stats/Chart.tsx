/** A line chart for a phone. Whoever draws it puts the same figures in a table beside it. */

export interface Series {
  values: number[];
  /** Told apart by dash and marker as well as by color. The rest of the field has no look. */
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

const [WIDTH, HEIGHT, TOP, LEFT, LETTER] = [300, 240, 12, 44, 9];
const MOST_MARKERS = 20;

export function Chart({ summary, series, across, acrossTitle, marks }: Props) {
  const right = WIDTH - 10;
  const bottom = HEIGHT - (acrossTitle ? 46 : 28);
  const [high, low] = [marks[0]![0], marks[marks.length - 1]![0]];
  const last = across.length - 1;
  const x = (at: number) => LEFT + (right - LEFT) * (last ? at / last : 0.5);
  const y = (value: number) => TOP + ((bottom - TOP) * (value - high)) / (low - high || 1);

  const widest = Math.max(...across.map((label) => label.length)) * LETTER + 8;
  const wordy = widest > 44;
  const every = wordy ? last || 1 : Math.ceil((last * widest) / (right - LEFT)) || 1;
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
