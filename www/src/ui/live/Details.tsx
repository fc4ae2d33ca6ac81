import { useEffect, useRef } from "preact/hooks";
import type { LiveView } from "../../generated/engine";
import { otherSide } from "../../model/seats";
import { isHosted } from "../../platform/sharing";
import { sendTurn } from "../../seats/link";
import { friendsFragment } from "../../seats/live/links";
import { cleanName } from "../../seats/live/message";
import { boardName } from "../../text/games";
import { rich, t } from "../../text/language";
import { invitingTexts, privacyText } from "../../text/live";
import { clockText } from "../dialogs/ClockField";
import { Switch } from "../Switch";
import { LinkBox } from "./LinkBox";
import type { LivePage } from "./live-page";
import { NameField } from "./NameField";
import { RelayList, Stranded } from "./Relays";
import { Seats } from "./Seats";

interface Props {
  page: LivePage;
  live: LiveView;
  /** Whether the person waits for a friend to take the other seat. */
  inviting: boolean;
}

/** A live game's link, the person's name and seat in it, and how its connection is doing. */
export function Details({ page, live, inviting }: Props) {
  const { tab, games } = page;
  const game = tab.cursor.game.value;
  const { turnSound } = tab.profile.settings.value;
  const typed = useRef(tab.profile.settings.value.name);
  const rename = () => {
    const { name } = tab.profile.settings.value;
    if (name !== typed.current) tab.profile.games.update(game, (it) => it.rename(cleanName(name)));
    typed.current = name;
  };
  // The dialog may close in mid-word, as it does when the friend arrives.
  useEffect(() => rename, [game]);
  const turn = live.owesLink ? game.model.turnLink() : undefined;
  const fragment = friendsFragment(live);
  const purpose = inviting ? (isHosted() ? "link" : "code") : "full";
  const invitation = (
    <LinkBox key={fragment} fragment={fragment} caption={invitingTexts()[purpose]} isInvitation />
  );
  return (
    <div class="form">
      <Stranded games={games}>
        {inviting && (
          <button type="button" class="primary" onClick={() => (page.dialog.value = undefined)}>
            {t("Go on by links")}
          </button>
        )}
      </Stranded>
      {(inviting || !live.side) && invitation}
      {inviting && !live.ticket && <Terms page={page} live={live} />}
      {live.side && (
        <div class="menu">
          <NameField tab={tab} onDone={rename} />
          <Switch
            label={t("Chime on my turn")}
            on={turnSound}
            onChange={(turnSound) => tab.profile.set({ turnSound })}
          />
          {!inviting && <Seats page={page} live={live} />}
        </div>
      )}
      {!inviting && live.side && (
        <details class="more">
          <summary>{t("Let others watch")}</summary>
          <div class="form">{invitation}</div>
        </details>
      )}
      <details class="more">
        <summary>{t("About the connection")}</summary>
        <div class="form">
          <RelayList relays={games.channel.value?.relays.value ?? []} />
          {inviting && <Seats page={page} live={live} />}
          {turn && (
            <>
              <p class="caption">{invitingTexts().friendBlocked}</p>
              <button type="button" onClick={() => sendTurn(tab, turn)}>
                {t("Send the game as a link")}
              </button>
            </>
          )}
        </div>
      </details>
      <p class="caption">{privacyText()}</p>
    </div>
  );
}

function Terms({ page, live: { invitation } }: Omit<Props, "inviting">) {
  const [{ setup, relays, clock }, side] = [invitation, otherSide(invitation.side)];
  const replaces = page.tab.cursor.game.value;
  return (
    <div class="terms">
      <p>
        {rich("{board}. You play {side}.", {
          board: <>{boardName(setup) + (clock ? `, ${clockText(clock)}` : "")}</>,
          side: <b class={side}>{side}</b>,
        })}
      </p>
      <button
        type="button"
        aria-label={t("Change the board, side or clock")}
        onClick={() => (page.dialog.value = { setup, side, clock, relays, replaces })}
      >
        {t("Change")}
      </button>
    </div>
  );
}
