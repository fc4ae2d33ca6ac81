import { goToBoard } from "../board/focus";
import type { Session } from "../modes/session";
import { keysShown } from "./Keys";
import { ResignButton } from "./Resign";

export function Extras({ session }: { session: Session }) {
  const { profile } = session.tab;
  const { sound } = profile.settings.value;
  return (
    <div class="extras">
      <button
        type="button"
        onClick={() => {
          session.startTutorial();
          goToBoard();
        }}
      >
        Tutorial
      </button>
      <button type="button" aria-haspopup="dialog" onClick={() => (keysShown.value = true)}>
        Keys
      </button>
      <button type="button" aria-pressed={sound} onClick={() => profile.set({ sound: !sound })}>
        Sound
      </button>
      {!session.detour.value && <ResignButton tab={session.tab} />}
      <p class="credit">Quantum tic-tac-toe was invented by Allan Goff.</p>
    </div>
  );
}
