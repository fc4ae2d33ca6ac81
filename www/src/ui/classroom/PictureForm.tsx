import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Session } from "../../modes/session";
import { download } from "../../platform/files";
import { copyPng, copySvg, pngOf, svgOf } from "../../platform/pictures";
import { t } from "../../text/language";
import { Segmented } from "../Segmented";
import { Switch } from "../Switch";
import { MAX_GAMES, Picture } from "./Picture";
import type { Look } from "./palettes";

const looks = () =>
  [
    ["neon", t("Neon")],
    ["ink", t("Ink on white")],
  ] as const;
const FILE_NAME = "quantum-tic-tac-toe";

export function PictureForm({ session: { tab, activity } }: { session: Session }) {
  const { board } = activity.value;
  const { theme, showOdds } = tab.profile.settings.value;
  const view = board.view.value;
  const quantum = view.setup.variant === "quantum";
  const look = useSignal<Look>(theme === "light" ? "ink" : "neon");
  const [withGames, withOdds] = [useSignal(!!view.wave), useSignal(showOdds)];
  const outcome = useSignal("");
  const preview = useRef<HTMLDivElement>(null);

  const button = (label: string, done: string, command: (picture: SVGSVGElement) => unknown) => {
    const press = async () => {
      try {
        await command(preview.current?.firstElementChild as SVGSVGElement);
        outcome.value = done;
      } catch {
        outcome.value = t("The browser refused. Try saving, or the other format.");
      }
    };
    return (
      <button type="button" onClick={press}>
        {label}
      </button>
    );
  };

  return (
    <div class="form picture-form">
      <div ref={preview} class="preview">
        <Picture
          position={view}
          look={look.value}
          title={view.record}
          odds={quantum && withOdds.value ? board.odds.value.all : undefined}
          games={quantum && withGames.value ? board.classicalGames(0, MAX_GAMES) : undefined}
          withBoards={withGames.value}
        />
      </div>
      <Segmented
        label={t("Colours")}
        options={looks()}
        value={look.value}
        onChange={(it) => (look.value = it)}
      />
      {view.wave && (
        <Switch
          label={t("Boards of the superposition")}
          on={withGames.value}
          onChange={(on) => (withGames.value = on)}
        />
      )}
      {quantum && (
        <div class="button-row">
          <Switch
            label={t("Classical games")}
            on={withGames.value}
            onChange={(on) => (withGames.value = on)}
          />
          <Switch label={t("Odds")} on={withOdds.value} onChange={(on) => (withOdds.value = on)} />
        </div>
      )}
      <div class="formats">
        {button(t("Save PNG"), t("Saved."), async (it) =>
          download(`${FILE_NAME}.png`, await pngOf(it)),
        )}
        {button(t("Save SVG"), t("Saved."), (it) => download(`${FILE_NAME}.svg`, svgOf(it)))}
        {button(t("Copy PNG"), t("Copied."), copyPng)}
        {button(t("Copy SVG"), t("Copied, as text for a drawing program."), copySvg)}
      </div>
      <p class="caption outcome-note" aria-live="polite">
        {outcome.value}
      </p>
    </div>
  );
}
