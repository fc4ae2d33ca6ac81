import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Player } from "../../generated/engine";
import { type Path, viewOf } from "../../model/path";
import { messageOf } from "../../platform/errors";
import { defaultRelays } from "../../platform/nostr/defaults";
import { sideOptions } from "../../text/games";
import { t } from "../../text/language";
import { invitingTexts, privacyText } from "../../text/live";
import { BoardForm } from "../dialogs/BoardForm";
import { Segmented } from "../Segmented";
import type { Draft, LivePage } from "./live-page";
import { NameField } from "./NameField";

export function InviteForm({ page, draft }: { page: LivePage; draft: Draft }) {
  const { tab } = page;
  const side = useSignal<Player | undefined>(draft.side);
  const problem = useSignal<string | undefined>(undefined);
  const { setup } = useMemo(() => viewOf(draft.setup), [draft]);

  async function invite(record: Path): Promise<void> {
    try {
      const relays = draft.relays ?? (await defaultRelays());
      // It has been closed, or a second press has got here first.
      if (page.dialog.value !== draft) return;
      const old = tab.cursor.game.value;
      tab.navigate(() =>
        page.invite(record, side.value ?? (Math.random() < 0.5 ? "X" : "O"), relays),
      );
      if (old.id === draft.replaces && old.summary.value.live?.inviting)
        tab.profile.games.delete(old);
    } catch (error) {
      problem.value = messageOf(error);
    }
  }

  return (
    <BoardForm setup={setup} onSubmit={invite}>
      <Segmented
        label={t("Your side")}
        options={[...sideOptions(), [undefined, t("Random")]]}
        value={side.value}
        onChange={(chosen) => (side.value = chosen)}
      />
      <NameField tab={tab} />
      <p class="caption">
        {draft.relays && !draft.replaces ? invitingTexts().kept : privacyText()}
      </p>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      <button type="submit" class="primary">
        {t("Make the invitation")}
      </button>
    </BoardForm>
  );
}
