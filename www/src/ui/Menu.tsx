import type { Session } from "../modes/session";
import { DialogButton } from "./Dialog";
import { keysShown } from "./Keys";
import { InviteButton } from "./LiveEntry";
import { ResignButton } from "./Resign";
import { Switch } from "./Switch";

export function Menu({ session }: { session: Session }) {
  const { tab } = session;
  const { sound, theme } = tab.profile.settings.value;
  return (
    <DialogButton icon="menu" label="Menu">
      {(close) => {
        const closeAnd = (deed: () => void) => () => {
          close();
          deed();
        };
        return (
          <div class="menu">
            <Switch label="Sound" on={sound} onChange={(sound) => tab.profile.set({ sound })} />
            <Switch
              label="Light theme"
              on={theme === "light"}
              onChange={(on) => tab.profile.set({ theme: on ? "light" : "neon" })}
            />
            <InviteButton tab={tab} close={close} />
            <button type="button" onClick={closeAnd(() => session.startTutorial())}>
              Tutorial
            </button>
            <button type="button" onClick={closeAnd(() => tab.go({ kind: "teachers" }))}>
              For teachers
            </button>
            {tab.handout.value !== undefined && (
              <button type="button" onClick={closeAnd(() => tab.returnToHandout())}>
                Back to the position handed out
              </button>
            )}
            <button
              type="button"
              aria-haspopup="dialog"
              onClick={closeAnd(() => (keysShown.value = true))}
            >
              Keys
            </button>
            {!session.detour.value && <ResignButton tab={tab} onResign={close} />}
            <p class="credit">Quantum tic-tac-toe was invented by Allan Goff.</p>
          </div>
        );
      }}
    </DialogButton>
  );
}
