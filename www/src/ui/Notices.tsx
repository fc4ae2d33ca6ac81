import { classes } from "../board/classes";
import type { Tab } from "../model/tab";
import { t } from "../text/language";
import { notices } from "../text/notices";
import { IconButton } from "./IconButton";

/** The tab's notice, and for as long as it is true, that games are not being saved. */
export function Notices({ tab }: { tab: Tab }) {
  const notice = tab.notice.value;
  const dismiss = () => (tab.notice.value = undefined);
  const undo = () => {
    dismiss();
    notice?.undo?.();
  };
  return (
    <>
      {notice && (
        <div class={classes("notice", notice.problem && "problem")}>
          <p role="alert">{notice.text}</p>
          {notice.undo && (
            <button type="button" onClick={undo}>
              {notice.undoLabel ?? t("Undo that")}
            </button>
          )}
          <IconButton icon="close" label={t("Dismiss")} onClick={dismiss} />
        </div>
      )}
      {tab.profile.shelf.refused.value && (
        <div class="notice problem">
          <p role="alert">{notices().notSaving}</p>
        </div>
      )}
    </>
  );
}
