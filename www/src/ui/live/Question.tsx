import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../board/classes";
import { REACTION_MILLIS } from "../guard";

interface Props {
  text: string;
  /** The likeliest first. */
  answers: [label: string, command: () => void][];
}

/** What the friend asks. It may appear under a finger, so for a moment it takes no answer. */
export function Question({ text, answers }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const seen = useSignal(false);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
    const timer = setTimeout(() => (seen.value = true), REACTION_MILLIS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div ref={box} class="question">
      <p role="alert">{text}</p>
      <div class="button-row">
        {answers.map(([label, command], index) => (
          <button
            key={label}
            type="button"
            class={classes(index === 0 && "primary")}
            aria-disabled={!seen.value}
            onClick={() => seen.value && command()}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
