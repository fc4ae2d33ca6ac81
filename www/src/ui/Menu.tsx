import type { Session } from "../modes/session";
import { DialogButton } from "./Dialog";
import { keysShown } from "./Keys";
import { InviteButton } from "./LiveEntry";
import { ResignButton } from "./Resign";

export function Menu({ session }: { session: Session }) {
  const { tab } = session;
  const { sound } = tab.profile.settings.value;
  return (
    <DialogButton icon="menu" label="Menu">
      {(close) => {
        const closeAnd = (deed: () => void) => () => {
          close();
          deed();
        };
        return (
          <div class="menu">
            <button
              type="button"
              role="switch"
              aria-checked={sound}
              onClick={() => tab.profile.set({ sound: !sound })}
            >
              Sound
            </button>
            <InviteButton tab={tab} close={close} />
            <button type="button" onClick={closeAnd(() => session.startTutorial())}>
              Tutorial
            </button>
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
