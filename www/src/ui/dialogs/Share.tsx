import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { classes } from "../../board/classes";
import { turnFragment } from "../../model/link";
import { openAnything } from "../../model/storage/transfer";
import type { Tab } from "../../model/tab";
import type { Session } from "../../modes/session";
import { shownIn } from "../../modes/sharing";
import { messageOf } from "../../platform/errors";
import { copy, type Delivery, isHosted, shareable } from "../../platform/sharing";
import { sendTurn } from "../../seats/link";
import { friendsFragment } from "../../seats/live/links";
import { t } from "../../text/language";
import { DialogButton } from "../Dialog";
import { FileButton } from "../FileButton";
import { InviteButton } from "../LiveEntry";
import { CLASSROOM, From } from "../Part";

interface Props {
  tab: Tab;
  close(): void;
}

export function Share({ session, close }: { session: Session; close(): void }) {
  const { tab } = session;
  const { fragment, record } = shownIn(session);
  const forFriend = session.detour.value ? undefined : linkForFriend(tab);
  const linkNote = isHosted()
    ? t("The link opens what is on the board now.")
    : t("This page is a file on your device, so others paste these under Share in their own copy.");
  return (
    <div class="form">
      <CopyRow
        name={t("Link")}
        label={t("Copy link")}
        text={shareable(forFriend?.fragment ?? fragment)}
        note={forFriend?.note ?? linkNote}
        done={t("The link is copied.")}
        deliver={forFriend?.deliver}
        primary
      />
      <div class="button-row">
        <DialogButton label={t("Picture")}>
          {() => (
            <From part={CLASSROOM}>{({ PictureForm }) => <PictureForm session={session} />}</From>
          )}
        </DialogButton>
        <InviteButton tab={tab} close={close} />
      </div>
      <details class="more">
        <summary>{t("More ways to share")}</summary>
        <div class="form">
          {forFriend && (
            <CopyRow
              name={t("Position")}
              label={t("Copy position")}
              text={shareable(fragment)}
              note={linkNote}
              done={t("The link is copied.")}
            />
          )}
          <CopyRow
            name={t("Record")}
            label={t("Copy record")}
            text={record}
            note={t("The record is the moves, written as text.")}
            done={t("The record is copied.")}
          />
          <ForClass session={session} />
        </div>
      </details>
      <Paste tab={tab} close={close} />
    </div>
  );
}

/** The link that a distant friend needs, while their game is on the board and they need one. */
function linkForFriend(tab: Tab) {
  const { model, summary, atHead, link, unsent } = tab.cursor;
  if (!atHead.value || (summary.value.result && !link.value)) return undefined;
  const live = summary.value.live && !unsent.value ? model.live() : undefined;
  if (live) {
    const note = t("This is the game's invitation. Your friend plays by it, and others watch.");
    return { fragment: friendsFragment(live), note };
  }
  const turn = model.turnLink();
  return (
    turn && {
      fragment: turnFragment(turn),
      note: t("This is the link that your friend needs for their turn."),
      deliver: () => sendTurn(tab, turn, copy),
    }
  );
}

interface CopyProps {
  name: string;
  label: string;
  text: string;
  /** What is said below it, before and after it is copied. */
  note: string;
  done: string;
  /** Copies it, where that has more to do. */
  deliver?: (() => Promise<Delivery>) | undefined;
  primary?: boolean;
}

function CopyRow({ name, label, text, note, done, deliver, primary }: CopyProps) {
  const outcome = useSignal<string | undefined>(undefined);
  const field = useRef<HTMLInputElement>(null);

  async function copyText(): Promise<void> {
    const copied = (await (deliver?.() ?? copy(text))) === "copied";
    if (!copied) field.current?.select();
    outcome.value = copied
      ? done
      : t("The browser refused to copy. It is selected, for you to copy.");
  }

  return (
    <section class="field">
      <div class="copy-row">
        <input ref={field} readOnly aria-label={name} value={text} />
        <button type="button" class={classes(primary && "primary")} onClick={copyText}>
          {label}
        </button>
      </div>
      <p class="caption" aria-live="polite">
        {outcome.value ?? note}
      </p>
    </section>
  );
}

function ForClass({ session }: { session: Session }) {
  return (
    <div class="button-row">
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
        <button type="button" onClick={() => open(text.value)}>
          {t("Open")}
        </button>
        <FileButton label={t("Open a file")} onText={open} />
      </div>
    </section>
  );
}
