import { useSignal } from "@preact/signals";
import type { Setup } from "../generated/engine";
import type { Tab } from "../model/tab";
import { messageOf } from "../platform/errors";
import { capitalized } from "../text/names";
import { DialogButton } from "./Dialog";
import { Segmented } from "./Segmented";

type Size = Pick<Setup, "width" | "height" | "lineLength">;
type Draft = Size & Pick<Setup, "variant">;

const size = (width: number, height: number, lineLength: number) => ({ width, height, lineLength });

const PRESETS: Record<Setup["variant"], [Size, ...Size[]]> = {
  quantum: [size(3, 3, 3), size(4, 4, 4), size(5, 5, 4), size(6, 6, 4)],
  classic: [size(3, 3, 3), size(4, 4, 4), size(7, 6, 4), size(15, 15, 5)],
};

const VARIANTS = [
  ["quantum", "Quantum"],
  ["classic", "Classic"],
] as const;

const QUANTUM_LINE_LENGTHS = [3, 4, 5, 6];

const CUSTOM_FIELDS = [
  ["width", "Columns"],
  ["height", "Rows"],
  ["lineLength", "In a row"],
] as const;

/** A button that names the game and its board, and opens the choice of another. */
export function BoardPicker({ tab, setup }: { tab: Tab; setup: Setup }) {
  const { variant, width, height } = setup;
  return (
    <DialogButton label={`${capitalized(variant)} ${width}×${height}`} title="Choose a game">
      {(close) => <BoardForm tab={tab} setup={setup} close={close} />}
    </DialogButton>
  );
}

function BoardForm({ tab, setup, close }: { tab: Tab; setup: Setup; close(): void }) {
  const draft = useSignal<Draft>(setup);
  const problem = useSignal<string | undefined>(undefined);
  const { variant, width, height, lineLength } = draft.value;

  function edit(change: Partial<Draft>): void {
    draft.value = { ...draft.value, ...change };
    problem.value = undefined;
  }

  function start(event: Event): void {
    event.preventDefault();
    try {
      tab.start(`${variant} ${width}x${height} k${lineLength}:`);
      close();
    } catch (error) {
      // Where the fault lies in a record that the person never saw would only confuse.
      problem.value = `${capitalized(messageOf(error).replace(/^.*?column \d+: /, ""))}.`;
    }
  }

  return (
    <form class="form" onSubmit={start}>
      <Segmented
        label="Rules"
        captioned
        options={VARIANTS}
        value={variant}
        onChange={(variant) => edit({ variant, ...PRESETS[variant][0] })}
      />
      <Segmented
        label="Board"
        captioned
        options={PRESETS[variant].map((preset) => [preset, `${preset.width}×${preset.height}`])}
        value={PRESETS[variant].find(
          (preset) => preset.width === width && preset.height === height,
        )}
        onChange={edit}
      />
      {variant === "quantum" ? (
        <Segmented
          label="In a row"
          captioned
          options={QUANTUM_LINE_LENGTHS.filter((length) => length <= Math.max(width, height)).map(
            (length) => [length, `${length}`],
          )}
          value={lineLength}
          onChange={(lineLength) => edit({ lineLength })}
        />
      ) : (
        <div class="field-row">
          {CUSTOM_FIELDS.map(([key, caption]) => (
            <label key={key} class="field">
              <span class="caption">{caption}</span>
              <input
                type="number"
                inputMode="numeric"
                min={1}
                required
                value={Number.isNaN(draft.value[key]) ? "" : draft.value[key]}
                onInput={({ currentTarget }) => edit({ [key]: currentTarget.valueAsNumber })}
              />
            </label>
          ))}
        </div>
      )}
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      <button type="submit" class="primary">
        Start
      </button>
    </form>
  );
}
