import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail";
import { type Setup, setupFault } from "../generated/engine";
import { setupOf, viewOf } from "../model/line";
import type { Seating } from "../model/seats";
import { BOT_LEVELS } from "../model/stored/format";
import type { Tab } from "../model/tab";
import { GALLERY, SETUP_FIELDS, setupFaultText } from "../text/boards";
import { boardName, LEVEL_NAMES, OPPONENT_NAMES } from "../text/games";
import { DialogButton } from "./Dialog";
import { Segmented } from "./Segmented";

const VARIANTS = [
  ["quantum", "Quantum"],
  ["classic", "Classic"],
] as const;
const OPPONENTS = [
  ["here", OPPONENT_NAMES.here],
  ["bot", OPPONENT_NAMES.bot],
  ["link", "By link"],
] as const;
const LEVELS = BOT_LEVELS.map((level) => [level, LEVEL_NAMES[level]] as const);
const SIDES = [
  ["X", "Play X"],
  ["O", "Play O"],
] as const;

type Draft = Omit<Setup, "record">;

/** Shows the board that New game will use, and opens the choice of another. */
export function GalleryButton({ tab, setup }: { tab: Tab; setup: Setup }) {
  const face = (
    <span class="board-face">
      <small>{setup.variant}</small> {setup.width}×{setup.height}
    </span>
  );
  return (
    <DialogButton
      label={`${boardName(setup.record)}: choose a board`}
      face={face}
      title="Choose a game"
    >
      {(close) => <Gallery tab={tab} setup={setup} close={close} />}
    </DialogButton>
  );
}

function Gallery({ tab, setup, close }: { tab: Tab; setup: Setup; close(): void }) {
  const draft = useSignal<Draft>(setup);
  const custom = useSignal(!GALLERY.some(([record]) => setupOf(record) === setup.record));
  const seating = useSignal(tab.seating.value);
  const boards = useMemo(
    () => GALLERY.map(([record, name, about]) => ({ view: viewOf(record), name, about })),
    [],
  );
  const { variant, width, height, lineLength } = draft.value;
  const record = `${variant} ${width}x${height} k${lineLength}:`;
  const fault = setupFault(variant === "quantum", width, height, lineLength);

  // On a short screen, the custom fields and what is wrong with them lie below the pictures.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (custom.value) form.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [custom.value, fault?.field]);

  function start(event: Event): void {
    event.preventDefault();
    if (fault) {
      document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
      return;
    }
    tab.start(record, seating.value);
    close();
  }

  return (
    <form ref={form} class="form" noValidate onSubmit={start}>
      <fieldset class="gallery" aria-label="Board">
        {boards.map(({ view, name, about }) => (
          <button
            key={name}
            type="button"
            aria-pressed={!custom.value && view.setup.record === record}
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
      {custom.value && <CustomFields draft={draft} invalid={fault?.field} />}
      {fault && (
        <p class="problem" role="alert">
          {setupFaultText(fault)}
        </p>
      )}
      <SeatFields seating={seating} />
      <button type="submit" class="primary">
        Start
      </button>
    </form>
  );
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

function SeatFields({ seating }: { seating: Signal<Seating> }) {
  const { opponent, side, level } = seating.value;
  const edit = (change: Partial<Seating>) => (seating.value = { ...seating.value, ...change });
  // What doesn't apply keeps its place, so that the dialog never jumps.
  return (
    <div class="seat-fields">
      <Segmented
        label="Against"
        options={OPPONENTS}
        value={opponent}
        onChange={(opponent) => edit({ opponent })}
      />
      <Segmented
        label="Your side"
        options={SIDES}
        value={side}
        disabled={opponent === "here"}
        onChange={(side) => edit({ side })}
      />
      <Segmented
        label="Level"
        options={LEVELS}
        value={level}
        disabled={opponent !== "bot"}
        onChange={(level) => edit({ level })}
      />
    </div>
  );
}
