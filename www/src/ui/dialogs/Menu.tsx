import { courseOf } from "../../model/screen";
import type { Session } from "../../modes/session";
import { t } from "../../text/language";
import { waveCredit } from "../../text/wave";
import { DialogButton } from "../Dialog";
import { keysShown } from "../Keys";
import { InviteButton } from "../LiveEntry";
import { ResignButton } from "../Resign";
import { RoomButton } from "../RoomEntry";
import { Switch } from "../Switch";
import { ThemeSwitch } from "../ThemeSwitch";
import { LanguageField } from "./LanguageField";

export function Menu({ session, close }: { session: Session; close(): void }) {
  const { tab } = session;
  const [{ sound }, handout] = [tab.profile.settings.value, tab.handout.value];
  const course = courseOf(session.activity.value.board.view.value.setup);
  const closeAnd = (command: () => void) => () => {
    close();
    command();
  };
  return (
    <div class="menu">
      <Switch label={t("Sound")} on={sound} onChange={(sound) => tab.profile.set({ sound })} />
      <ThemeSwitch profile={tab.profile} />
      <InviteButton tab={tab} close={close} />
      <button type="button" onClick={closeAnd(() => tab.go({ kind: "progress" }))}>
        {t("Progress")}
      </button>
      <button type="button" onClick={closeAnd(() => session.startTutorial(course))}>
        {t("Tutorial")}
      </button>
      <button type="button" onClick={closeAnd(() => tab.go({ kind: "teachers", course }))}>
        {t("For teachers")}
      </button>
      <RoomButton tab={tab} close={close} />
      {handout && (
        <button type="button" onClick={closeAnd(() => tab.openHandout(handout.tree))}>
          {t("Back to the position handed out")}
        </button>
      )}
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={closeAnd(() => (keysShown.value = true))}
      >
        {t("Keys")}
      </button>
      {!session.detour.value && <ResignButton tab={tab} onResign={close} />}
      <LanguageField tab={tab} />
      <div class="credit">
        {t("Quantum tic-tac-toe was invented by Allan Goff.")} {waveCredit()} <Licences />
      </div>
    </div>
  );
}

/** The single file has nothing beside it, and so holds the notice itself. */
function Licences() {
  const notice = document.getElementById("qttt-licences")?.textContent;
  if (!notice)
    return (
      <a href="licences.txt" target="_blank" rel="noopener">
        {t("Licences")}
      </a>
    );
  return <DialogButton label={t("Licences")}>{() => <pre lang="en">{notice}</pre>}</DialogButton>;
}
