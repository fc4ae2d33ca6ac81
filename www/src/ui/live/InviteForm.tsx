import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Player } from "../../generated/engine";
import { type Line, viewOf } from "../../model/line";
import { messageOf } from "../../platform/errors";
import { defaultRelays } from "../../platform/nostr/defaults";
import { asLive } from "../../seats/live/format";
import { isFull } from "../../seats/live/game";
import { sideOptions } from "../../text/games";
import { t } from "../../text/language";
import { invitingTexts, privacyText } from "../../text/live";
import { DIALOGS, From } from "../Part";
import { Segmented } from "../Segmented";
import type { Desk, Draft } from "./desk";
import { NameField } from "./NameField";

export function InviteForm({ desk, draft }: { desk: Desk; draft: Draft }) {
  const { tab } = desk;
  const side = useSignal<Player | undefined>(draft.side);
  const problem = useSignal<string | undefined>(undefined);
  const { setup } = useMemo(() => viewOf(draft.setup), [draft]);

  async function invite(record: Line): Promise<void> {
    try {
      const relays = draft.relays ?? (await defaultRelays());
      // It has been closed, or a second press has got here first.
      if (desk.dialog.value !== draft) return;
      const { archive } = tab.profile;
      const old = asLive(archive.get(draft.replaces ?? ""));
      tab.navigate(() =>
        desk.invite(record, side.value ?? (Math.random() < 0.5 ? "X" : "O"), relays),
      );
      if (old && !isFull(old)) archive.remove(old.id);
    } catch (error) {
      problem.value = messageOf(error);
    }
  }

  return (
    <From part={DIALOGS}>
      {({ BoardForm }) => (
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
      )}
    </From>
  );
}
