import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../board/classes";
import { focusBoard } from "../../board/focus";
import type { Session } from "../../modes/session";
import { reasonText } from "../../text/coach";
import { t } from "../../text/language";
import { luckText } from "../../text/review";
import { IconButton } from "../IconButton";
import { TurnLabel } from "./MoveList";
import { ReviewGraph } from "./ReviewGraph";
import { summaryOf } from "./Why";

export function ReviewCard({ session }: { session: Session }) {
  const { tab, reviewer } = session;
  const [moments, index] = [reviewer.moments.value, reviewer.current.value ?? -1];
  const { setup } = session.play.board.view.value;
  const marked = moments.flatMap((moment, at) => (moment?.mistake || moment?.luck ? at : []));
  const { mistake, luck } = moments[index] ?? {};
  const next = marked.find((at) => at > index) ?? marked[0];
  const aside = (kind: "retry" | "explanation") => () => {
    tab.go({ kind, index });
    focusBoard();
  };
  const chips = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const current = chips.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (current) chips.current?.scrollTo(current.offsetLeft - current.offsetWidth, 0);
  }, [index]);

  return (
    <section class="card guide review" aria-label={t("Review")} aria-busy={!reviewer.done.value}>
      <ul
        ref={chips}
        class="chips"
        aria-label={setup.chance ? t("Mistakes and luck") : t("Mistakes")}
      >
        {marked.map((at) => (
          <li key={at}>
            <button
              type="button"
              class={classes(moments[at]?.mistake?.reason.kind === "opening" && "tip")}
              aria-current={at === index}
              onClick={() => reviewer.pick(at)}
            >
              <TurnLabel turn={reviewer.actionAt(at)} setup={setup} />
            </button>
          </li>
        ))}
      </ul>
      <IconButton icon="close" label={t("Close the review")} onClick={() => reviewer.close()} />
      <div class="verdict">
        <p aria-live="polite">
          {mistake ? reasonText(mistake, setup) : luck ? luckText(luck, setup) : summaryOf(session)}
        </p>
        <div class="button-row">
          {mistake ? (
            <>
              <button type="button" onClick={aside("explanation")}>
                {t("Show me")}
              </button>
              <button type="button" class="primary" onClick={aside("retry")}>
                {t("Try this moment again")}
              </button>
            </>
          ) : (
            next !== undefined &&
            reviewer.done.value && (
              <button type="button" class="primary" onClick={() => reviewer.pick(next)}>
                {t("Next key moment|in a review: the next mistake, tip or flip")}
              </button>
            )
          )}
        </div>
      </div>
      <ReviewGraph
        moments={moments}
        shown={reviewer.shown.value ?? -1}
        onPick={(depth) => reviewer.pick(Math.max(0, depth) - 1)}
      />
    </section>
  );
}
