import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../board/classes";
import type { ListedNode, Setup, TreeNode } from "../../generated/engine";
import type { Tab } from "../../model/tab";
import { t } from "../../text/language";
import { notices } from "../../text/notices";
import { shortAction } from "../../text/squares";
import { actionKindText } from "../../text/wave";
import { MarkText } from "../MarkText";

/** A longer game is listed a page at a time. */
const PAGE_LENGTH = 60;
/** Deeper variations are not set further in. */
const MAX_INDENTS = 4;

export function MoveList({
  tab,
  setup,
  mistakes,
}: {
  tab: Tab;
  setup: Setup;
  mistakes: readonly number[];
}) {
  const { cursor } = tab;
  const [{ model }, shown, { played }] = [cursor, cursor.shown.value, cursor.summary.value];
  const listed = model.pageWith(shown, PAGE_LENGTH);
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => scrollToCurrent(list.current), [shown]);
  return (
    <>
      {listed.length === 0 && <p class="aside">{t("Moves will be listed here.")}</p>}
      <section ref={list} class="moves" aria-label={t("Moves")}>
        {runsOf(listed).map(({ nesting, nodes }) => (
          <ol
            key={nodes[0]?.id}
            class={classes("chips", nesting > 0 && "variation")}
            style={{ "--nesting": Math.min(nesting, MAX_INDENTS) }}
            aria-label={nesting > 0 ? t("Variation") : undefined}
          >
            {nodes.map((node) => (
              <li key={node.id}>
                <button
                  type="button"
                  class={classes(nesting === 0 && node.depth > played && "undone")}
                  aria-current={node.id === shown}
                  onClick={() => cursor.look(node.id)}
                >
                  <TurnLabel turn={node} setup={setup} />
                  {nesting === 0 && mistakes.includes(node.depth - 1) && (
                    <b class="mistake" role="img" aria-label={t("a mistake")}>
                      ?
                    </b>
                  )}
                </button>
              </li>
            ))}
          </ol>
        ))}
      </section>
      {cursor.inVariation.value && <VariationButtons tab={tab} />}
    </>
  );
}

function VariationButtons({ tab }: { tab: Tab }) {
  const { cursor } = tab;
  const remove = () => {
    const restore = cursor.deleteVariation();
    const action = () => restore && tab.attempt(restore);
    if (restore) tab.notice.value = { text: () => notices().variationDeleted, action };
  };
  return (
    <div class="button-row">
      {cursor.canPlayOn.value && (
        <button type="button" onClick={() => tab.act(() => cursor.promote())}>
          {t("Make main line")}
        </button>
      )}
      <button type="button" onClick={remove}>
        {t("Delete variation")}
      </button>
    </div>
  );
}

interface Run {
  nesting: number;
  nodes: TreeNode[];
}

/** A page of the tree, cut wherever a variation starts or ends. */
function runsOf(listed: readonly ListedNode[]): Run[] {
  const runs: Run[] = [];
  for (const { node, nesting } of listed) {
    if (node.opensVariation || runs.at(-1)?.nesting !== nesting) runs.push({ nesting, nodes: [] });
    runs.at(-1)?.nodes.push(node);
  }
  return runs;
}

/** Scrolls the list alone, and no further than it must. */
function scrollToCurrent(list: HTMLElement | null): void {
  const item = list?.querySelector('[aria-current="true"]') ?? list?.querySelector("li");
  if (!list || !item) return;
  const [box, view] = [item.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollBy(0, Math.min(0, box.top - view.top) + Math.max(0, box.bottom - view.bottom));
}

/** "X1 1-9", or for a collapse "O collapse 4". */
export function TurnLabel({ turn, setup }: { turn: TreeNode | undefined; setup: Setup }) {
  if (!turn) return null;
  if (turn.mark) {
    return (
      <>
        {setup.variant === "wave" ? (
          <b class={turn.player}>{turn.player}</b>
        ) : (
          <MarkText mark={turn.mark} />
        )}{" "}
        {shortAction(turn.action, setup)}
      </>
    );
  }
  if (setup.variant === "wave") {
    if (turn.byChance)
      return <span class="flip">{t("measured|in a list of moves; very short")}</span>;
    return (
      <>
        <b class={turn.player}>{turn.player}</b>{" "}
        <span class="collapse">
          {actionKindText("mix")} {turn.action}
        </span>
      </>
    );
  }
  if (turn.byChance)
    return (
      <span class="flip">
        {t("coin {square}|in a list of moves; very short", { square: turn.action.slice(1) })}
      </span>
    );
  return (
    <>
      <b class={turn.player}>{turn.player}</b>{" "}
      <span class="collapse">
        {t("collapse {square}|in a list of moves; very short", { square: turn.action.slice(1) })}
      </span>
    </>
  );
}
