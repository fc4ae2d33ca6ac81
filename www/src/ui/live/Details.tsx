import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { copy, type Delivery, isHosted, share, shareable } from "../../platform/sharing";
import { renamed } from "../../seats/live/deeds";
import type { LiveGame } from "../../seats/live/format";
import { hostSide, sideOf } from "../../seats/live/game";
import { invitationFragment } from "../../seats/live/invitation";
import { reachOf } from "../../seats/live/progress";
import { boardName } from "../../text/games";
import { rich, t } from "../../text/language";
import { invitingTexts, privacyText } from "../../text/live";
import { DialogButton } from "../Dialog";
import { QrCode } from "../QrCode";
import { Switch } from "../Switch";
import type { Desk } from "./desk";
import { NameField } from "./NameField";
import { RelayList, Stranded, ToLinksButton } from "./Relays";

interface Props {
  desk: Desk;
  game: LiveGame;
  /** Whether the person waits for a guest. */
  inviting: boolean;
}

/** A live game's link, the person's name in it, and how its relays are doing. */
export function Details({ desk, game, inviting }: Props) {
  const { tab, lobby } = desk;
  const { setup, relays } = game.live.invitation;
  const { turnSound } = tab.profile.settings.value;
  const match = lobby.match.value;
  const reports = match?.relays.value ?? [];
  const playing = sideOf(game) !== undefined;
  const edit = () =>
    (desk.dialog.value = {
      setup,
      side: hostSide(game),
      relays,
      replaces: desk.unshared === game.id ? game.id : undefined,
    });
  const typed = useRef(tab.profile.settings.value.name);
  const rename = () => {
    const { name } = tab.profile.settings.value;
    if (name !== typed.current) match?.change((game, now) => renamed(game, name, now));
    typed.current = name;
  };
  // The dialog may close in mid-word, as it does when the friend arrives.
  useEffect(() => rename, [match]);
  return (
    <div class="form">
      <Stranded lobby={lobby} />
      <Link desk={desk} game={game} inviting={inviting} />
      {inviting && (
        <div class="terms">
          <p>
            {rich("{board}. You play {side}.", {
              board: <>{boardName(setup)}</>,
              side: <b class={hostSide(game)}>{hostSide(game)}</b>,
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
      {!game.result && !inviting && reachOf(reports) !== "down" && <ToLinksButton tab={tab} />}
    </div>
  );
}

function Link({ desk, game, inviting }: Props) {
  const link = shareable(invitationFragment(game.live.invitation));
  const outcome = useSignal<Delivery>("cancelled");
  const field = useRef<HTMLInputElement>(null);
  const send = (deliver: typeof copy) => async () => {
    desk.unshared = undefined;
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
          onCopy={() => (desk.unshared = undefined)}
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
