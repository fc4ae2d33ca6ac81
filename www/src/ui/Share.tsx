import { useSignal } from "@preact/signals";
import { gameFragment } from "../model/link";
import type { Tab } from "../model/tab";
import type { Session } from "../modes/session";
import { messageOf } from "../platform/errors";
import { textOf } from "../platform/files";
import { copy, isHosted, shareable } from "../platform/sharing";
import { capitalized } from "../text/names";
import { DialogButton } from "./Dialog";
import { FileButton } from "./FileButton";
import { InviteButton } from "./LiveEntry";
import { CLASSROOM, From } from "./Part";
import { reseat } from "./Reseat";

/** Twice the longest record, as UTF-16 needs, and a little more, so that the engine refuses it. */
const MOST_FILE_BYTES = 2 ** 21 + 16;

interface Props {
  tab: Tab;
  close(): void;
}

export function ShareButton({ session }: { session: Session }) {
  const { tab } = session;
  return (
    <DialogButton icon="share" label="Share or open a game">
      {(close) => (
        <div class="form">
          <InviteButton tab={tab} close={close} primary />
          <PlayByLink tab={tab} close={close} />
          <Copy tab={tab} />
          <ForClass session={session} />
          <Paste tab={tab} close={close} />
        </div>
      )}
    </DialogButton>
  );
}

function PlayByLink({ tab, close }: Props) {
  return (
    <section class="field">
      <h3>Play by link</h3>
      <p class="caption">Take turns with a friend far away, by sending a link after each move.</p>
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
            Play by link as <b class={side}>{side}</b>
          </button>
        ))}
      </div>
    </section>
  );
}

function Copy({ tab }: { tab: Tab }) {
  const outcome = useSignal(
    isHosted()
      ? "Anyone can look, or play on by themselves. The record has the variations too."
      : "This page is a file on your device, so others paste these under Share in their own copy.",
  );
  const { game, played } = tab.cursor;
  const texts = {
    link: shareable(gameFragment(played.value, game.value.id)),
    record: game.value.tree,
  };

  async function copyField(name: string, field: HTMLInputElement): Promise<void> {
    const copied = (await copy(field.value)) === "copied";
    if (!copied) field.select();
    outcome.value = copied
      ? `The ${name} is copied.`
      : `The browser refused. The ${name} is selected, for you to copy.`;
  }

  return (
    <section class="field">
      <h3>Show this game</h3>
      {Object.entries(texts).map(([name, text]) => (
        <div key={name} class="copy-row">
          <input readOnly aria-label={capitalized(name)} value={text} />
          <button
            type="button"
            onClick={({ currentTarget }) =>
              copyField(name, currentTarget.previousElementSibling as HTMLInputElement)
            }
          >
            Copy {name}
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
      <DialogButton label="Picture">
        {() => (
          <From part={CLASSROOM}>{({ PictureForm }) => <PictureForm session={session} />}</From>
        )}
      </DialogButton>
      <DialogButton label="QR code">
        {() => (
          <From part={CLASSROOM}>{({ HandoutForm }) => <HandoutForm session={session} />}</From>
        )}
      </DialogButton>
      <DialogButton label="Embed">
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
      const read = await record;
      tab.navigate(() => tab.openText(read));
      close();
    } catch (error) {
      problem.value = `${capitalized(messageOf(error))}.`;
    }
  }

  return (
    <section class="field">
      <label class="field">
        <h3>Paste a link or a record</h3>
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
          Open
        </button>
        <FileButton label="Open a file" onFile={(file) => open(textOf(file, MOST_FILE_BYTES))} />
      </div>
    </section>
  );
}
