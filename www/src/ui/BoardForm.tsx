import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail";
import { type Setup, setupFault } from "../generated/engine";
import { type Line, viewOf } from "../model/line";
import { GALLERY, SETUP_FIELDS, setupFaultText } from "../text/boards";
import { Segmented } from "./Segmented";
import { Switch } from "./Switch";

const VARIANTS = [
  ["quantum", "Quantum"],
  ["classic", "Classic"],
] as const;

type Draft = Omit<Setup, "record" | "chance">;

interface Props {
  setup: Setup;
  /** Given the record of a new game on a board that exists. */
  onSubmit(record: Line): void;
  /** The fields that follow the board, and last the button. */
  children: ComponentChildren;
}

/** A form that starts with the choice of a board. */
export function BoardForm({ setup, onSubmit, children }: Props) {
  const draft = useSignal<Draft>(setup);
  const chance = useSignal(setup.chance);
  const custom = useSignal(!GALLERY.some(([record]) => record.startsWith(`${boardOf(setup)}:`)));
  const boards = useMemo(
    () => GALLERY.map(([record, name, about]) => ({ view: viewOf(record), name, about })),
    [],
  );
  const { variant, width, height, lineLength } = draft.value;
  const withCoin = chance.value && variant === "quantum";
  const record = `${boardOf(draft.value)}${withCoin ? " chance" : ""}:`;
  const fault = setupFault(variant === "quantum", width, height, lineLength);

  // On a short screen, the custom fields and what is wrong with them lie below the pictures.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (custom.value) form.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [custom.value, fault?.field]);

  function submit(event: Event): void {
    event.preventDefault();
    if (fault) document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    else onSubmit(record);
  }

  return (
    <form ref={form} class="form" noValidate onSubmit={submit}>
      <fieldset class="gallery" aria-label="Board">
        {boards.map(({ view, name, about }) => (
          <button
            key={name}
            type="button"
            aria-pressed={!custom.value && boardOf(view.setup) === boardOf(draft.value)}
            onClick={() => {
              draft.value = view.setup;
              custom.value = false;
            }}
          >
            <Thumbnail view={view} />
            <b>{name}</b> <span>{about}</span>
          </button>
        ))}
        <button type="button" aria-pressed={custom.value} onClick={() => (custom.value = true)}>
          <span class="thumbnail any-size" aria-hidden="true">
            n×m
          </span>
          <b>Custom</b> <span>Any size, any line.</span>
        </button>
      </fieldset>
      <Switch
        label="Chance: a coin picks each collapse"
        on={withCoin}
        disabled={variant !== "quantum"}
        onChange={(on) => (chance.value = on)}
      />
      {custom.value && <CustomFields draft={draft} invalid={fault?.field} />}
      {fault && (
        <p class="problem" role="alert">
          {setupFaultText(fault)}
        </p>
      )}
      {children}
    </form>
  );
}

function boardOf({ variant, width, height, lineLength }: Draft): string {
  return `${variant} ${width}x${height} k${lineLength}`;
}

function CustomFields({ draft, invalid }: { draft: Signal<Draft>; invalid: string | undefined }) {
  const edit = (change: Partial<Draft>) => (draft.value = { ...draft.value, ...change });
  return (
    <>
      <Segmented
        label="Rules"
        options={VARIANTS}
        value={draft.value.variant}
        onChange={(variant) => edit({ variant })}
      />
      <div class="field-row">
        {(["width", "height", "lineLength"] as const).map((key) => (
          <label key={key} class="field">
            <span class="caption">{SETUP_FIELDS[key]}</span>
            <input
              type="number"
              inputMode="numeric"
              aria-invalid={key === invalid}
              defaultValue={draft.value[key] || ""}
              onInput={({ currentTarget }) => edit({ [key]: currentTarget.valueAsNumber })}
            />
          </label>
        ))}
      </div>
    </>
  );
}
