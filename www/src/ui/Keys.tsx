import { t } from "../text/language";
import { Dialog, DialogState } from "./Dialog";

const keyList = () => [
  [t("Arrows|the keys"), t("On the board: move between squares")],
  [t("Enter, Space|the keys"), t("Pick a square, or confirm a collapse")],
  [t("Escape|the key"), t("Take back a half-made move")],
  ["← →", t("Step through the game (with Shift, if moving about the board)")],
  [t("Home, End|the keys"), t("Go to the game's start or its latest move")],
  [t("Tab|the key"), t("Go to the next control")],
  ["?", t("Show these keys")],
];

export const keysShown = new DialogState<boolean>();

export function KeysDialog() {
  if (!keysShown.value) return null;
  return (
    <Dialog title={t("Keys")} onClose={() => (keysShown.value = false)}>
      {() => (
        <dl class="keys">
          {keyList().map(([keys, effect]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      )}
    </Dialog>
  );
}
