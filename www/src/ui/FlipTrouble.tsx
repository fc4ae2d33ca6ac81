import type { Tab } from "../model/tab";
import { t } from "../text/language";

/** What to do when a flip between friends is stuck, because one of them has changed browsers. */
export function FlipTrouble({ tab }: { tab: Tab }) {
  const { cursor, profile } = tab;
  const kind = cursor.summary.value.result ? undefined : cursor.model.flip()?.kind;
  if (kind === "otherBrowser") {
    return (
      <p class="aside" role="alert">
        {t(
          "This flip is tied to the browser in which you played before. Go on there, or ask your friend to flip afresh.",
        )}
      </p>
    );
  }
  if (kind !== "friendMoved") return null;
  const flipAfresh = () => cursor.change((model) => model.callAgain(profile.coinSeed()));
  return (
    <div class="stack">
      <p class="aside" role="alert">
        {t(
          "Your friend has changed browsers, so this flip can't be finished. They may have seen how it falls.",
        )}
      </p>
      <button type="button" onClick={() => tab.act(flipAfresh)}>
        {t("Flip afresh")}
      </button>
    </div>
  );
}
