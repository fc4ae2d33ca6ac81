import { exportAll, importAll, MOST_BACKUP_BYTES } from "../../model/stored/backup";
import type { Tab } from "../../model/tab";
import { messageOf } from "../../platform/errors";
import { download, textOf } from "../../platform/files";
import { importFaults, importText } from "../../text/games";
import { t } from "../../text/language";
import { Card } from "../Card";
import { FileButton } from "../FileButton";

export function Backup({ tab: { profile, notice } }: { tab: Tab }) {
  function save(): void {
    const day = new Date().toLocaleDateString("sv");
    const contents = new Blob([exportAll(profile)], { type: "application/json" });
    download(`quantum-tic-tac-toe-${day}.json`, contents);
  }

  async function load(file: File): Promise<void> {
    try {
      if (file.size > MOST_BACKUP_BYTES) throw new Error(importFaults().tooLarge);
      notice.value = { text: importText(importAll(profile, await textOf(file, file.size))) };
    } catch (error) {
      notice.value = { text: messageOf(error), problem: true };
    }
  }

  return (
    <Card title={t("Keep them safe")}>
      <p class="aside">
        {t(
          "Your games are only in this browser, and Safari clears a site that goes unused for seven days. An export holds everything, and any browser can import it.",
        )}
      </p>
      <div class="button-row">
        <button type="button" onClick={save}>
          {t("Export")}
        </button>
        <FileButton label={t("Import")} onFile={load} />
      </div>
    </Card>
  );
}
