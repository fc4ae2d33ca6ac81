import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { LiveView } from "../../generated/engine";
import { otherSide } from "../../model/seats";
import { copy, type Delivery, isHosted, share, shareable } from "../../platform/sharing";
import { reachOf } from "../../seats/live/game-channel";
import { invitationFragment } from "../../seats/live/invitation";
import { cleanName } from "../../seats/live/message";
import { boardName } from "../../text/games";
import { rich, t } from "../../text/language";
import { invitingTexts, privacyText } from "../../text/live";
import { DialogButton } from "../Dialog";
import { QrCode } from "../QrCode";
import { Switch } from "../Switch";
import type { LivePage } from "./live-page";
import { NameField } from "./NameField";
import { RelayList, Stranded, ToLinksButton } from "./Relays";

interface Props {
  page: LivePage;
  live: LiveView;
  /** Whether the person waits for a guest. */
  inviting: boolean;
}

/** A live game's link, the person's name in it, and how its relays are doing. */
export function Details({ page, live, inviting }: Props) {
  const { tab, games } = page;
  const [game, hostSide] = [tab.cursor.game.value, otherSide(live.invitation.side)];
  const { setup, relays } = live.invitation;
  const { turnSound } = tab.profile.settings.value;
  const reports = games.channel.value?.relays.value ?? [];
  const playing = live.side !== undefined;
  const edit = () =>
    (page.dialog.value = {
      setup,
      side: hostSide,
      relays,
      replaces: page.unshared === game.id ? game.id : undefined,
    });
  const typed = useRef(tab.profile.settings.value.name);
  const rename = () => {
    const { name } = tab.profile.settings.value;
    if (name !== typed.current) tab.profile.games.update(game, (it) => it.rename(cleanName(name)));
    typed.current = name;
  };
  // The dialog may close in mid-word, as it does when the friend arrives.
  useEffect(() => rename, [game]);
  return (
    <div class="form">
      <Stranded games={games} />
      <Link page={page} live={live} inviting={inviting} />
      {inviting && (
        <div class="terms">
          <p>
            {rich("{board}. You play {side}.", {
              board: <>{boardName(setup)}</>,
              side: <b class={hostSide}>{hostSide}</b>,
            })}
          </p>
          <button type="button" aria-label={t("Change the board or side")} onClick={edit}>
            {t("Change")}
          </button>
        </div>
      )}
      {playing && (
        <div class="menu">
          <NameField tab={tab} onDone={rename} />
          <Switch
            label={t("Chime on my turn")}
            on={turnSound}
            onChange={(turnSound) => tab.profile.set({ turnSound })}
          />
        </div>
      )}
      <section class="field">
        <h3>{t("Relays")}</h3>
        <RelayList relays={reports} />
        <p class="caption">{privacyText()}</p>
      </section>
      {!game.summary.value.result && !inviting && reachOf(reports) !== "down" && (
        <ToLinksButton tab={tab} />
      )}
    </div>
  );
}

function Link({ page, live, inviting }: Props) {
  const link = shareable(invitationFragment(live.invitation));
  const outcome = useSignal<Delivery>("cancelled");
  const field = useRef<HTMLInputElement>(null);
  const send = (deliver: typeof copy) => async () => {
    page.unshared = undefined;
    outcome.value = await deliver(link);
    if (outcome.value === "refused") field.current?.select();
  };
  const purpose = inviting ? (isHosted() ? "link" : "code") : "full";
  return (
    <section class="invitation">
      {isHosted() && (
        <DialogButton
          label={t("Fill the screen with the QR code")}
          title={t("QR code")}
          face={<QrCode text={link} />}
        >
          {() => (
            <div class="projected">
              <QrCode text={link} />
            </div>
          )}
        </DialogButton>
      )}
      <p class="caption" aria-live="polite">
        {invitingTexts()[outcome.value === "cancelled" ? purpose : outcome.value]}
      </p>
      <div class="button-row">
        <input
          ref={field}
          readOnly
          aria-label={t("Invitation")}
          data-invite={link}
          onCopy={() => (page.unshared = undefined)}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" onClick={send(copy)}>
          {t("Copy")}
        </button>
        <button type="button" class="primary" onClick={send(share)}>
          {t("Share")}
        </button>
      </div>
    </section>
  );
}
