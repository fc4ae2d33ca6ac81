import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { handoutFragment, inLanguage, LINKED_PANELS, type LinkedPanel } from "../../model/link";
import { courseOf, hasAddress, screenFragment } from "../../model/screen";
import type { Session } from "../../modes/session";
import { addressOf } from "../../platform/sharing";
import { whatIfName } from "../../text/games";
import { t } from "../../text/language";
import { QrCode } from "../QrCode";
import { Segmented } from "../Segmented";
import { CopyButton } from "./CopyButton";

const openings = (isWave: boolean) =>
  [
    [undefined, t("Board")],
    ["classical", whatIfName(isWave)],
    ["analysis", t("Analysis")],
    ["tutorial", t("Tutorial")],
  ] as const;

/** A link to what is on show, as a QR code that fills the window. Any other link may be typed in. */
export function HandoutForm({ session: { tab, activity } }: { session: Session }) {
  const screen = tab.screen.value;
  const opening = useSignal<LinkedPanel | "tutorial" | undefined>(
    LINKED_PANELS.find((panel) => panel === tab.profile.settings.value.panel),
  );
  const course = courseOf(activity.value.board.view.value.setup);
  const typed = useSignal<string | undefined>(undefined);
  const fragment = hasAddress(screen)
    ? screenFragment(screen)
    : opening.value === "tutorial"
      ? screenFragment({ kind: "tutorial", course, step: 0 })
      : handoutFragment(
          activity.value.board.view.value.record,
          opening.value,
          tab.profile.settings.value.showOdds,
        );
  return (
    <Handout
      link={typed.value ?? addressOf(inLanguage(fragment, tab.language.value))}
      onType={(link) => (typed.value = link)}
    >
      {!hasAddress(screen) && (
        <Segmented
          label={t("The link opens")}
          options={openings(course === "wave")}
          value={opening.value}
          onChange={(chosen) => {
            opening.value = chosen;
            typed.value = undefined;
          }}
        />
      )}
    </Handout>
  );
}

interface Props {
  link: string;
  onType?(link: string): void;
  children?: ComponentChildren;
}

export function Handout({ link, onType, children }: Props) {
  return (
    <div class="projected">
      {link ? <QrCode text={link} /> : <span />}
      <div class="form">
        {children}
        <label class="field">
          <span class="caption">
            {onType ? t("The link. Paste any other here.") : t("The link")}
          </span>
          <input
            value={link}
            readOnly={!onType}
            onInput={({ currentTarget }) => onType?.(currentTarget.value)}
          />
        </label>
        <CopyButton key={link} label={t("Copy link")} text={link} />
        {link.startsWith("file:") && (
          <p class="caption">
            {t(
              "This page is a file on your device, which phones can't open. Hand out links from a copy on the web.",
            )}
          </p>
        )}
      </div>
    </div>
  );
}
