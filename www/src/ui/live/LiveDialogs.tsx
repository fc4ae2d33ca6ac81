import { useEffect } from "preact/hooks";
import type { Tab } from "../../model/tab";
import { isInviting } from "../../seats/live/game";
import { t } from "../../text/language";
import { Dialog } from "../Dialog";
import { Details } from "./Details";
import { deskOf } from "./desk";
import { InviteForm } from "./InviteForm";

export function LiveDialogs({ tab }: { tab: Tab }) {
  const desk = deskOf(tab);
  const [shown, game] = [desk.dialog.value, desk.lobby.game.value];
  const inviting = !!game && isInviting(game);
  // A dialog's closing is reported late, by when another may have taken its place.
  const onClose = () => {
    if (desk.dialog.value === shown) desk.dialog.value = undefined;
  };

  // The invitation has done its job once the friend is in.
  useEffect(() => {
    if (!inviting) return undefined;
    return () => {
      if (desk.dialog.peek() === game.id) desk.dialog.value = undefined;
    };
  }, [inviting, game?.id]);

  if (typeof shown === "object") {
    return (
      <Dialog key="form" title={t("Play a friend online")} onClose={onClose}>
        {() => <InviteForm desk={desk} draft={shown} />}
      </Dialog>
    );
  }
  if (!game || shown !== game.id) return null;
  return (
    <Dialog
      key={game.id}
      title={inviting ? t("Invite a friend") : t("This live game")}
      onClose={onClose}
    >
      {() => <Details desk={desk} game={game} inviting={inviting} />}
    </Dialog>
  );
}
