import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail";
import { readSetup, type Setup, setupFault } from "../../generated/engine";
import type { Path } from "../../model/path";
import { afterDrawing } from "../../platform/drawing";
import { galleryBoards, setupFaultText, setupFields, USUAL_BOARDS } from "../../text/boards";
import { boardName, rulesName } from "../../text/games";
import { t } from "../../text/language";
import { waveLevelNames, waveLevelRules } from "../../text/wave";
import { Segmented } from "../Segmented";
import { Switch } from "../Switch";

const variants = () =>
  [
    ["quantum", rulesName({ variant: "quantum", chance: false })],
    ["classic", rulesName({ variant: "classic", chance: false })],
  ] as const;

const waveLevels = () => waveLevelNames().map((name, at) => [at + 1, name] as const);

type Draft = Omit<Setup, "record" | "chance" | "level">;

interface Props {
  setup: Setup;
  /** Given the record of a new game on a board that exists. */
  onSubmit(record: Path): void;
  /** The fields that follow the board, and last the button. */
  children: ComponentChildren;
}

/** A form that starts with the choice of a board. */
export function BoardForm({ setup, onSubmit, children }: Props) {
  const draft = useSignal<Draft>(setup);
  const chance = useSignal(setup.variant === "quantum" && setup.chance);
  const level = useSignal(setup.level ?? waveLevels().length);
  const place = galleryBoards().findIndex(
    ([record]) => boardOf(readSetup(record)) === boardOf(setup),
  );
  const custom = useSignal(place < 0);
  const more = useSignal(place < 0 || place >= USUAL_BOARDS);
  const boards = useMemo(
    () =>
      galleryBoards().map(([record, about, value]) => ({
        record,
        setup: readSetup(record),
        name: boardName(record, false),
        about,
        value,
      })),
    [],
  );
  const { variant, width, height, lineLength } = draft.value;
  const withCoin = chance.value && variant === "quantum";
  const rules = variant === "wave" ? ` q${level.value}` : withCoin ? " chance" : "";
  const record = `${boardOf(draft.value)}${rules}:`;
  const fault = setupFault(variant === "quantum", width, height, lineLength);

  // On a short screen, the custom fields and what is wrong with them lie below the pictures.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current?.querySelector(".field-row")?.scrollIntoView({ block: "center" });
  }, [custom.value, fault?.field]);

  function showMore(): void {
    more.value = true;
    // The button goes, so the keyboard moves to the board that takes its place.
    afterDrawing(() =>
      form.current?.querySelectorAll<HTMLElement>(".gallery button")[USUAL_BOARDS]?.focus(),
    );
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (fault) document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    else onSubmit(record);
  }

  return (
    <form ref={form} class="form" noValidate onSubmit={submit}>
      <fieldset class="gallery" aria-label={t("Board")}>
        {boards
          .slice(0, more.value ? undefined : USUAL_BOARDS)
          .map(({ record, setup, name, about, value }) => (
            <button
              key={name}
              type="button"
              aria-pressed={!custom.value && boardOf(setup) === boardOf(draft.value)}
              onClick={() => {
                draft.value = setup;
                custom.value = false;
              }}
            >
              <Thumbnail record={record} />
              <b>{name}</b>{" "}
              <span>
                {about} {/* The values are those of the game without a coin. */}
                {value && <i aria-hidden={chance.value && setup.variant === "quantum"}>{value}</i>}
              </span>
            </button>
          ))}
        {more.value ? (
          <button
            key="custom"
            type="button"
            aria-pressed={custom.value}
            onClick={() => {
              custom.value = true;
              if (variant === "wave") draft.value = { ...draft.value, variant: "quantum" };
            }}
          >
            <span class="thumbnail any-size" aria-hidden="true">
              n×m
            </span>
            <b>{t("Custom")}</b> <span>{t("Any size, any line.")}</span>
          </button>
        ) : (
          <button key="more" type="button" onClick={showMore}>
            <span class="thumbnail any-size" aria-hidden="true">
              …
            </span>
            <b>{t("More")}</b> <span>{t("Other boards, up to any size.")}</span>
          </button>
        )}
      </fieldset>
      {variant === "wave" ? (
        <div class="wave-levels">
          <Segmented
            label={t("Rules")}
            options={waveLevels()}
            value={level.value}
            onChange={(it) => (level.value = it)}
          />
          <p class="aside" aria-live="polite">
            {waveLevelRules()[level.value - 1]}
          </p>
        </div>
      ) : (
        <Switch
          label={t("Chance: a coin picks each collapse")}
          on={withCoin}
          disabled={variant !== "quantum"}
          onChange={(on) => (chance.value = on)}
        />
      )}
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
        label={t("Rules")}
        options={variants()}
        value={draft.value.variant}
        onChange={(variant) => edit({ variant })}
      />
      <div class="field-row">
        {(["width", "height", "lineLength"] as const).map((key) => (
          <label key={key} class="field">
            <span class="caption">{setupFields()[key]}</span>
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
