import { classes } from "../board/classes";
import type { Tab } from "../model/tab";
import { t } from "../text/language";
import { notices } from "../text/notices";
import { IconButton } from "./IconButton";

type StorageNews = "notReading" | "notSaving" | "storageSlow" | "settingsNotSaved";

/** What is wrong with storage, for as long as it is. */
export function storageNews({ profile }: Tab): StorageNews | undefined {
  const { readFailed, writeFailed, slow } = profile.games.status;
  if (readFailed.value) return "notReading";
  if (writeFailed.value) return "notSaving";
  if (slow.value) return "storageSlow";
  return profile.settingsRefused.value ? "settingsNotSaved" : undefined;
}

/** The tab's notice, and any news of storage. */
export function Notices({ tab }: { tab: Tab }) {
  const [notice, storage] = [tab.notice.value, storageNews(tab)];
  const dismiss = () => (tab.notice.value = undefined);
  const act = () => {
    dismiss();
    notice?.action?.();
  };
  return (
    <>
      {notice && (
        <div class={classes("notice", notice.problem && "problem")}>
          <p role="alert">{notice.text()}</p>
          {notice.action && (
            <button type="button" onClick={act}>
              {notice.actionLabel?.() ?? t("Undo that")}
            </button>
          )}
          <IconButton icon="close" label={t("Dismiss")} onClick={dismiss} />
        </div>
      )}
      {storage && (
        <div class={classes("notice", storage !== "storageSlow" && "problem")}>
          <p role="alert">{notices()[storage]}</p>
          {(storage === "notReading" || storage === "notSaving") && (
            <button type="button" onClick={() => tab.profile.games.retry()}>
              {t("Try again")}
            </button>
          )}
        </div>
      )}
    </>
  );
}
