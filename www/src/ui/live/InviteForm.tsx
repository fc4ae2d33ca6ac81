import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Player } from "../../generated/engine";
import { type Path, viewOf } from "../../model/path";
import { messageOf } from "../../platform/errors";
import { defaultRelays } from "../../platform/nostr/defaults";
import { isTooLarge } from "../../seats/live/invitation";
import { sideOptions } from "../../text/games";
import { t } from "../../text/language";
import { invitingTexts } from "../../text/live";
import { BoardForm } from "../dialogs/BoardForm";
import { ClockField } from "../dialogs/ClockField";
import { Segmented } from "../Segmented";
import { Switch } from "../Switch";
import type { Draft, LivePage } from "./live-page";
import { NameField } from "./NameField";

/** Starts a game with a distant friend. It is live if it can be, and otherwise goes by links. */
export function InviteForm({ page, draft }: { page: LivePage; draft: Draft }) {
  const { tab } = page;
  const side = useSignal<Player | undefined>(draft.side);
  const clock = useSignal(draft.clock);
  const fromHere = useSignal(false);
  const problem = useSignal<string | undefined>(undefined);
  const { setup } = useMemo(() => viewOf(draft.setup), [draft]);
  const { summary, model, head } = tab.cursor;
  const canGoOn = summary.value.played > 0 && !summary.value.result && !summary.value.live;

  async function invite(setup: Path): Promise<void> {
    try {
      const canBeLive = !fromHere.value && !isTooLarge(setup);
      const relays = canBeLive ? (draft.relays ?? (await defaultRelays().catch(() => []))) : [];
      // It has been closed, or a second press has got here first.
      if (page.dialog.value !== draft) return;
      const own = side.value ?? (Math.random() < 0.5 ? "X" : "O");
      if (relays.length > 0) {
        tab.navigate(() => page.invite({ setup, relays, clock: clock.value }, own, draft.replaces));
      } else if (clock.value && !fromHere.value) {
        problem.value = invitingTexts().noClockByLinks;
      } else {
        const record = fromHere.value ? model.record(head.value) : setup;
        tab.navigate(() => tab.start(record, { opponent: "link", side: own }));
      }
    } catch (error) {
      problem.value = messageOf(error);
    }
  }

  return (
    <BoardForm setup={setup} onSubmit={invite}>
      <div class="seat-fields">
        <Segmented
          label={t("Your side")}
          options={[...sideOptions(), [undefined, t("Random")]]}
          value={side.value}
          onChange={(chosen) => (side.value = chosen)}
        />
        <ClockField
          clock={clock.value}
          disabled={fromHere.value}
          onChange={(chosen) => (clock.value = chosen)}
        />
      </div>
      {canGoOn && (
        <Switch
          label={t("Go on from the game on the board, by links")}
          on={fromHere.value}
          onChange={(on) => (fromHere.value = on)}
        />
      )}
      <NameField tab={tab} />
      <p class="caption">{invitingTexts().how}</p>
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
