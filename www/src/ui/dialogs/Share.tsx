import { useSignal } from "@preact/signals";
import { gameFragment } from "../../model/link";
import { openAnything } from "../../model/storage/transfer";
import type { Tab } from "../../model/tab";
import type { Session } from "../../modes/session";
import { messageOf } from "../../platform/errors";
import { copy, isHosted, shareable } from "../../platform/sharing";
import { rich, t } from "../../text/language";
import { DialogButton } from "../Dialog";
import { FileButton } from "../FileButton";
import { InviteButton } from "../LiveEntry";
import { CLASSROOM, From } from "../Part";
import { reseat } from "../Reseat";

interface Props {
  tab: Tab;
  close(): void;
}

export function Share({ session, close }: { session: Session; close(): void }) {
  const { tab } = session;
  return (
    <div class="form">
      <InviteButton tab={tab} close={close} primary />
      <PlayByLink tab={tab} close={close} />
      <Copy tab={tab} />
      <ForClass session={session} />
      <Paste tab={tab} close={close} />
    </div>
  );
}

function PlayByLink({ tab, close }: Props) {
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

function Copy({ tab }: { tab: Tab }) {
  const outcome = useSignal(
    isHosted()
      ? t("Anyone can look, or play on by themselves. The record has the variations too.")
      : t(
          "This page is a file on your device, so others paste these under Share in their own copy.",
        ),
  );
  const { game, playedPath, model } = tab.cursor;
  const rows = [
    [
      t("Link"),
      t("Copy link"),
      t("The link is copied."),
      shareable(gameFragment(playedPath.value, game.value.id)),
    ],
    [t("Record"), t("Copy record"), t("The record is copied."), model.treeRecord()],
  ];

  async function copyField(field: HTMLInputElement, done = ""): Promise<void> {
    const copied = (await copy(field.value)) === "copied";
    if (!copied) field.select();
    outcome.value = copied
      ? done
      : t("The browser refused to copy. It is selected, for you to copy.");
  }

  return (
    <section class="field">
      <h3>{t("Show this game")}</h3>
      {rows.map(([name, label, done, text]) => (
        <div key={name} class="copy-row">
          <input readOnly aria-label={name} value={text} />
          <button
            type="button"
            onClick={({ currentTarget }) =>
              copyField(currentTarget.previousElementSibling as HTMLInputElement, done)
            }
          >
            {label}
          </button>
        </div>
      ))}
      <p class="caption" aria-live="polite">
        {outcome.value}
      </p>
    </section>
  );
}

function ForClass({ session }: { session: Session }) {
  return (
    <div class="button-row">
      <DialogButton label={t("Picture")}>
        {() => (
          <From part={CLASSROOM}>{({ PictureForm }) => <PictureForm session={session} />}</From>
        )}
      </DialogButton>
      <DialogButton label={t("QR code")}>
        {() => (
          <From part={CLASSROOM}>{({ HandoutForm }) => <HandoutForm session={session} />}</From>
        )}
      </DialogButton>
      <DialogButton label={t("Embed")}>
        {() => <From part={CLASSROOM}>{({ EmbedForm }) => <EmbedForm session={session} />}</From>}
      </DialogButton>
    </div>
  );
}

function Paste({ tab, close }: Props) {
  const text = useSignal("");
  const problem = useSignal<string | undefined>(undefined);

  async function open(record: string | Promise<string>): Promise<void> {
    try {
      await openAnything(tab, await record);
      close();
    } catch (error) {
      problem.value = messageOf(error);
    }
  }

  return (
    <section class="field">
      <label class="field">
        <h3>{t("Paste a link or a record")}</h3>
        <textarea
          rows={2}
          spellcheck={false}
          placeholder="1-9 5-9"
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
            problem.value = undefined;
          }}
        />
      </label>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      <div class="button-row">
        <button type="button" class="primary" onClick={() => open(text.value)}>
          {t("Open")}
        </button>
        <FileButton label={t("Open a file")} onText={open} />
      </div>
    </section>
  );
}
