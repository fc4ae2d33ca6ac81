import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { messageOf, WordedError } from "../platform/errors";
import { runPart } from "../platform/parts";
import { t, type Words } from "../text/language";

/** Code that loads when it is first wanted. */
class Part<Exports> {
  readonly exports = signal<Exports | undefined>(undefined);
  readonly problem = signal<Words | undefined>(undefined);
  private loading: Promise<Exports | undefined> | undefined;

  constructor(
    private readonly name: string,
    /** The parts whose code it uses, as in `crates/xtask/src/build/parts.rs`. */
    private readonly bases: readonly Part<unknown>[] = [],
  ) {}

  /** Gives nothing if it fails. It may then be asked for again. */
  load(): Promise<Exports | undefined> {
    this.loading ??= this.run().then(
      (exports) => (this.exports.value = exports as Exports),
      (error) => {
        this.loading = undefined;
        this.problem.value = () => messageOf(error);
        return undefined;
      },
    );
    return this.loading;
  }

  private async run(): Promise<unknown> {
    for (const base of this.bases) {
      if (!(await base.load())) throw new WordedError(base.problem.value ?? (() => ""));
    }
    return runPart(this.name);
  }
}

export const CLASSROOM = new Part<typeof import("./classroom/part")>("classroom");
export const DIALOGS = new Part<typeof import("./dialogs/part")>("dialogs");
export const EMBED = new Part<typeof import("./embed/part")>("embed");
export const GAMES = new Part<typeof import("./games/part")>("games");
export const LIVE = new Part<typeof import("./live/part")>("live");
export const ROOM = new Part<typeof import("./room/part")>("room", [CLASSROOM, LIVE]);
export const STUDY = new Part<typeof import("./study/part")>("study");
export const WAVE = new Part<typeof import("./wave/part")>("wave");

interface Props<Exports> {
  part: Part<Exports>;
  children(exports: Exports): ComponentChildren;
}

/** Draws from a part, once it is there. */
export function From<Exports>({ part, children }: Props<Exports>) {
  useLayoutEffect(() => void part.load(), [part]);
  if (part.exports.value) return <>{children(part.exports.value)}</>;
  if (!part.problem.value) return null;
  return (
    <div class="notice problem">
      <p role="alert">{part.problem.value()}</p>
      <button type="button" onClick={() => part.load()}>
        {t("Try again")}
      </button>
    </div>
  );
}
