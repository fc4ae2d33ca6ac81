import type { Tab } from "../../model/tab";
import { rich, t } from "../../text/language";
import { InviteButton } from "../LiveEntry";
import { reseat } from "../Reseat";

interface Props {
  tab: Tab;
  close(): void;
}

/** The ways to play someone who is far away. */
export function PlayFriend({ tab, close }: Props) {
  return (
    <div class="form">
      <section class="field">
        <InviteButton tab={tab} close={close} primary />
        <p class="caption">{t("Send one link, and see each other's moves as they are made.")}</p>
      </section>
      <PlayByLink tab={tab} close={close} />
    </div>
  );
}

export function PlayByLink({ tab, close }: Props) {
  return (
    <section class="field">
      <h3>{t("Play by link")}</h3>
      <p class="caption">
        {t("Take turns with a friend far away, by sending a link after each move.")}
      </p>
      <div class="button-row">
        {(["X", "O"] as const).map((side) => (
          <button
            key={side}
            type="button"
            onClick={() => {
              close();
              reseat(tab, { opponent: "link", side });
            }}
          >
            {rich("Play by link as {side}", { side: <b class={side}>{side}</b> })}
          </button>
        ))}
      </div>
    </section>
  );
}
