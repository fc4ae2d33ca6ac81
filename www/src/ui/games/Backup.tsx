import { useSignal } from "@preact/signals";
import { isLiveNow } from "../../model/game";
import { isWatched } from "../../model/seats";
import { exportFiles, openAnything } from "../../model/storage/transfer";
import type { Tab } from "../../model/tab";
import { messageOf, WordedError } from "../../platform/errors";
import { download } from "../../platform/files";
import { boardName } from "../../text/games";
import { t } from "../../text/language";
import { Card } from "../Card";
import { FileButton } from "../FileButton";
import { playersOf } from "./GameRow";

/** More than this are counted, and not listed. */
const MAX_LISTED = 8;

export function Backup({ tab }: { tab: Tab }) {
  const { profile, notice } = tab;
  const { games } = profile;
  const working = useSignal<string | undefined>(undefined);
  const isUnread = games.status.readFailed.value;
  const needKeys = (games.summaries.value ?? []).filter(
    (game) => isLiveNow(game) && game.live && !isWatched(game.seats),
  );

  /** Runs one job at a time, so that a double tap makes one file. */
  async function work(label: string, job: () => Promise<void>): Promise<void> {
    if (working.value) return;
    working.value = label;
    await job().catch((error) => (notice.value = { text: () => messageOf(error), problem: true }));
    working.value = undefined;
  }

  const save = (withSecrets: boolean) =>
    work(t("Exporting…"), async () => {
      const rows = isUnread ? games.unsaved() : await games.readAll().catch(() => undefined);
      if (!rows)
        throw new WordedError(() =>
          t("Nothing was exported, because your games could not be read."),
        );
      const day = new Date().toLocaleDateString("sv");
      const name = `quantum-tic-tac-toe-${day}${withSecrets ? "-with-keys" : ""}`;
      const files = exportFiles(profile, rows, withSecrets);
      for (const [at, file] of files.entries()) {
        download(files.length > 1 ? `${name}-${at + 1}.json` : `${name}.json`, file);
      }
    });

  const load = (text: Promise<string>) =>
    work(t("Importing…"), async () => openAnything(tab, await text, true));

  return (
    <Card title={t("Keep them safe")}>
      <p class="aside">
        {t(
          "Your games are only in this browser, and Safari clears a site that goes unused for seven days. An export holds them all, with no key or secret, and any browser can import it.",
        )}
      </p>
      <div class="button-row">
        <button type="button" onClick={() => save(false)}>
          {isUnread ? t("Export this visit's games") : t("Export")}
        </button>
        <FileButton label={t("Import")} onText={load} />
      </div>
      {working.value && (
        <p class="aside" aria-live="polite">
          {working.value}
        </p>
      )}
      {needKeys.length > 0 && (
        <>
          <p class="aside">
            {t("Without their keys, these live games can go on elsewhere only by links:")}
          </p>
          <ul class="needs-keys">
            {needKeys.slice(0, MAX_LISTED).map((game) => (
              <li key={game.id} dir="auto">
                {playersOf(game)} · {boardName(game.setup)}
              </li>
            ))}
            {needKeys.length > MAX_LISTED && <li>+ {needKeys.length - MAX_LISTED}</li>}
          </ul>
          <button type="button" onClick={() => save(true)}>
            {t("Back up with keys")}
          </button>
          <p class="aside">
            {t("Keep that file to yourself: whoever has it can read those games and play as you.")}
          </p>
        </>
      )}
    </Card>
  );
}
