/** One question of the editor. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Labelled } from "../../../components/Form";
import { applies, blankRow, type Row, type Setting, type Typed } from "./draft";

interface Props<T = Typed> {
  setting: Setting;
  value: T;
  set(value: Typed): void;
}

export function SettingField({ problem, ...props }: Props & { problem?: string }) {
  return (
    <div class="house-setting" data-setting={props.setting.key}>
      <Control {...props} invalid={!!problem} />
      {problem && (
        <p class="notice bad" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

function Control({ setting, value, set, invalid }: Props & { invalid: boolean }) {
  const { kind, label, hint, choices } = setting;
  if (kind === "flag") return <Tick label={label} on={value as boolean} set={set} />;
  if (kind === "ticks") return <Ticks setting={setting} value={value as string[]} set={set} />;
  if (kind === "order") return <Order setting={setting} value={value as string[]} set={set} />;
  if (kind === "rows") return <Rows setting={setting} value={value as Row[]} set={set} />;
  const typing = {
    value: value as string,
    "aria-invalid": invalid,
    onInput: (event: Event) => set((event.currentTarget as HTMLInputElement).value),
  };
  const short = kind === "whole" || kind === "dollars";
  return (
    <div class={short ? "house-short" : ""}>
      <Labelled label={label} hint={hint || undefined}>
        {(attributes) =>
          kind === "choice" ? (
            <select {...attributes} {...typing}>
              {choices.map(([choice, words]) => (
                <option key={choice} value={choice}>
                  {words}
                </option>
              ))}
            </select>
          ) : kind === "lines" ? (
            <textarea {...attributes} {...typing} rows={4} />
          ) : (
            <span class={kind === "dollars" ? "house-box house-dollars" : "house-box"}>
              <input
                {...attributes}
                {...typing}
                autocomplete="off"
                inputMode={short ? (kind === "whole" ? "numeric" : "decimal") : undefined}
              />
            </span>
          )
        }
      </Labelled>
    </div>
  );
}

function Rows({ setting, value, set }: Props<Row[]>) {
  const columns = setting.columns!;
  const noun = columns[0]!.label;
  const fieldset = useRef<HTMLFieldSetElement>(null);
  const count = useRef(value.length);
  // A new row takes the focus, and the button that adds one takes it from a row that has gone.
  useEffect(() => {
    const wanted = value.length > count.current ? "li:last-child input" : ":scope > button";
    if (value.length !== count.current)
      fieldset.current?.querySelector<HTMLElement>(wanted)?.focus();
    count.current = value.length;
  }, [value.length]);
  return (
    <fieldset class="stack" ref={fieldset}>
      <legend>{setting.label}</legend>
      {setting.hint && <small class="quiet">{setting.hint}</small>}
      {value.length > 0 && (
        <ol class="list house-rows">
          {value.map((row, at) => (
            <li key={at} class="stack">
              {columns
                .filter((column) => applies(column, columns, row))
                .map((column, position) => (
                  <Control
                    key={column.key}
                    setting={position ? column : { ...column, label: `${noun} ${at + 1}` }}
                    value={row[column.key]!}
                    invalid={false}
                    set={(typed) =>
                      set(
                        value.map((each) =>
                          each === row ? { ...row, [column.key]: typed as string } : each,
                        ),
                      )
                    }
                  />
                ))}
              <button
                type="button"
                class="plain"
                onClick={() => set(value.filter((each) => each !== row))}
              >
                Remove {noun.toLowerCase()} {at + 1}
              </button>
            </li>
          ))}
        </ol>
      )}
      <button type="button" onClick={() => set([...value, blankRow(columns)])}>
        Add {noun.toLowerCase()} {value.length + 1}
      </button>
    </fieldset>
  );
}

function Tick({ label, on, set }: { label: string; on: boolean; set(on: boolean): void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

function Ticks({ setting, value, set }: Props<string[]>) {
  const all = setting.choices.map(([choice]) => choice!);
  return (
    <fieldset>
      <legend>{setting.label}</legend>
      {setting.choices.map(([choice, words]) => (
        <Tick
          key={choice}
          label={words!}
          on={value.includes(choice!)}
          set={(on) => set(all.filter((each) => (each === choice ? on : value.includes(each))))}
        />
      ))}
    </fieldset>
  );
}

function Order({ setting, value, set }: Props<string[]>) {
  const words = Object.fromEntries(setting.choices) as Record<string, string>;
  const unused = Object.keys(words).filter((each) => !value.includes(each));
  const list = useRef<HTMLOListElement>(null);
  const [moved, setMoved] = useState<{ label: string; said: string }>();
  // A button loses the focus when its row is moved in the page.
  useEffect(() => {
    list.current?.querySelector<HTMLElement>(`[aria-label="${moved?.label}"]`)?.focus();
  }, [moved]);

  function mover(at: number, by: number, arrow: string, way: string) {
    const item = value[at]!;
    const label = `Move ${way}: ${words[item]}`;
    const stuck = !value[at + by];
    function move() {
      const next = value.filter((each) => each !== item);
      next.splice(at + by, 0, item);
      set(next);
      setMoved({ label, said: `${words[item]} is now number ${at + by + 1}.` });
    }
    return (
      <button
        type="button"
        aria-label={label}
        aria-disabled={stuck}
        onClick={stuck ? undefined : move}
      >
        {arrow}
      </button>
    );
  }
  function add(event: Event) {
    const menu = event.currentTarget as HTMLSelectElement;
    const toss = value.filter((each) => each === "coin_toss");
    if (menu.value) set([...value.filter((each) => each !== "coin_toss"), menu.value, ...toss]);
    menu.value = "";
  }
  return (
    <fieldset class="stack">
      <legend>{setting.label}</legend>
      <small class="quiet">{setting.hint}</small>
      <ol class="list house-order" ref={list}>
        {value.map((item, at) => (
          <li key={item}>
            <p>
              {at + 1}. {words[item]}
            </p>
            <div class="choices">
              {mover(at, -1, "↑ Up", "up")}
              {mover(at, 1, "↓ Down", "down")}
              <button
                type="button"
                aria-label={`Remove: ${words[item]}`}
                disabled={value.length === 1}
                onClick={() => set(value.filter((each) => each !== item))}
              >
                Remove
              </button>
            </div>
          </li>
        ))}
      </ol>
      <p class="unseen" role="status">
        {moved?.said}
      </p>
      {!!unused.length && (
        <Labelled label="Add a tie-break">
          {(attributes) => (
            <select {...attributes} onChange={add}>
              <option value="">Choose…</option>
              {unused.map((each) => (
                <option key={each} value={each}>
                  {words[each]}
                </option>
              ))}
            </select>
          )}
        </Labelled>
      )}
    </fieldset>
  );
}
