import { useEffect, useRef, useState } from "preact/hooks";
import type { Activity } from "../modes/activity";
import { sentences, t } from "../text/language";
import { lastSquareText, turnText } from "../text/turns";

/** Enough that a screen reader can still be reading one entry when the bot adds the next. */
const ENTRIES_KEPT = 3;

interface Props {
  activity: Activity;
  /** The number of actions in the line on show, if it goes on past the position. */
  total: number;
}

/** Tells screen readers what has just happened on the board. The status line says what is next. */
export function Announcer({ activity, total }: Props) {
  const [entries, setEntries] = useState<{ id: number; text: string }[]>([]);
  const introduced = useRef<Activity | undefined>(undefined);
  const view = activity.board.view.value;

  useEffect(() => {
    const { lastTurn, played, setup } = view;
    const { width, height, lineLength: length } = setup;
    const empty =
      setup.variant === "wave"
        ? t("An empty board of the wave game.")
        : setup.variant === "quantum"
          ? t("An empty quantum board, {width} by {height}, {length} in a row.", {
              width,
              height,
              length,
            })
          : t("An empty classic board, {width} by {height}, {length} in a row.", {
              width,
              height,
              length,
            });
    const text = sentences(
      introduced.current !== activity && activity.introduction?.value,
      total > played && t("Step {played} of {total}.", { played, total }),
      lastTurn ? turnText(lastTurn, activity.roles.peek(), setup) : empty,
      lastSquareText(view),
    );
    introduced.current = activity;
    setEntries((earlier) => {
      const entry = { id: (earlier.at(-1)?.id ?? 0) + 1, text };
      return [...earlier, entry].slice(-ENTRIES_KEPT);
    });
  }, [activity, view]);

  return (
    <div class="visually-hidden" role="log" aria-label={t("Latest moves")}>
      {entries.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
