import { useEffect } from "preact/hooks";
import type { Tab } from "../../model/tab";
import { t } from "../../text/language";
import { Dialog } from "../Dialog";
import { Details } from "./Details";
import { InviteForm } from "./InviteForm";
import { livePageOf } from "./live-page";

export function LiveDialogs({ tab }: { tab: Tab }) {
  const page = livePageOf(tab);
  const [shown, live, game] = [page.dialog.value, page.games.view.value, tab.cursor.summary.value];
  const inviting = !!game.live?.inviting;
  const onClose = () => (page.dialog.value = undefined);

  // The invitation has done its job once the friend is in, and it is then too late to change it.
  useEffect(() => {
    if (!inviting) return undefined;
    return () => {
      const open = page.dialog.value;
      if ((typeof open === "object" ? open.replaces?.id : open) === game.id)
        page.dialog.value = undefined;
    };
  }, [inviting, game.id]);

  if (typeof shown === "object") {
    return (
      <Dialog key="form" title={t("Play a friend")} onClose={onClose}>
        {() => <InviteForm page={page} draft={shown} />}
      </Dialog>
    );
  }
  if (!live || shown !== game.id) return null;
  return (
    <Dialog
      key={game.id}
      title={inviting ? t("Invite a friend") : t("This live game")}
      onClose={onClose}
    >
      {() => <Details page={page} live={live} inviting={inviting} />}
    </Dialog>
  );
}
