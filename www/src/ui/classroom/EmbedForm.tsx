import { inLanguage } from "../../model/link";
import type { Session } from "../../modes/session";
import { shownIn } from "../../modes/sharing";
import { addressOf, isHosted } from "../../platform/sharing";
import { sentences, t } from "../../text/language";
import { CopyButton } from "./CopyButton";

export function EmbedForm({ session }: { session: Session }) {
  const { tab } = session;
  const screen = tab.screen.value;
  const fields = new URLSearchParams(
    screen.kind === "puzzle" ? { puzzle: screen.puzzle.id } : { game: shownIn(session).path },
  );
  if (tab.profile.settings.value.theme === "light") fields.set("theme", "light");
  if (tab.profile.settings.value.showOdds) fields.set("odds", "");
  const code = frameCode(addressOf(inLanguage(`#embed&${fields}`, tab.language.value)));
  return (
    <div class="form">
      <p class="caption">
        {sentences(
          screen.kind === "puzzle"
            ? t("Put this puzzle in a web page of your own, for readers to solve.")
            : t("Put this game in a web page of your own, with arrows to step through it."),
          t("It fits any frame from 280 pixels up, and stores nothing."),
        )}
      </p>
      <textarea
        readOnly
        rows={5}
        aria-label={t("Embed code")}
        value={code}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <CopyButton label={t("Copy embed code")} text={code} />
      {!isHosted() && (
        <p class="caption">
          {t(
            "This page is a file on your device, so the code works only here. For others, copy it from a copy of the game on the web.",
          )}
        </p>
      )}
    </div>
  );
}

/** The browser does the escaping. A template's elements load nothing. */
function frameCode(src: string): string {
  const frame = document.createElement("template").content.ownerDocument.createElement("iframe");
  const attributes = {
    src,
    title: t("Quantum Tic-Tac-Toe"),
    width: "360",
    height: "480",
    loading: "lazy",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  // A security policy would refuse this as an attribute, even on an element that is never shown.
  Object.assign(frame.style, { maxWidth: "100%", border: "0" });
  return frame.outerHTML;
}
