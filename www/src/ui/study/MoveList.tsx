import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../board/classes";
import type { Setup } from "../../generated/engine";
import type { TreeNode } from "../../model/outline";
import type { Tab } from "../../model/tab";
import { t } from "../../text/language";
import { notices } from "../../text/notices";
import { shortAction } from "../../text/squares";
import { MarkText } from "../MarkText";

/** A longer game is listed a page at a time. */
const PAGE_LENGTH = 60;
/** Deeper variations are not set further in. */
const MOST_INDENTS = 4;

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
  const [outline, shown] = [cursor.outline.value, cursor.shown.value];
  const current = outline.path(shown).at(-1)?.index ?? -1;
  const first = PAGE_LENGTH * Math.floor(Math.max(0, current) / PAGE_LENGTH);
  const mainLine = outline.path(outline.mainLine);
  const marked = new Set(mistakes.map((index) => mainLine[index]));
  const undone = new Set(mainLine.slice(cursor.game.value.head));
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => scrollToCurrent(list.current), [shown]);
  return (
    <>
      {outline.nodes.length === 0 && <p class="aside">{t("Moves will be listed here.")}</p>}
      <section ref={list} class="moves" aria-label={t("Moves")}>
        {runsOf(outline.nodes, first).map(({ nesting, nodes }) => (
          <ol
            key={nodes[0]?.index}
            class={classes("chips", nesting > 0 && "variation")}
            style={{ "--nesting": Math.min(nesting, MOST_INDENTS) }}
            aria-label={nesting > 0 ? t("Variation") : undefined}
          >
            {nodes.map((node) => (
              <li key={node.index}>
                <button
                  type="button"
                  class={classes(undone.has(node) && "undone")}
                  aria-current={node.index === current}
                  onClick={() => cursor.look(outline.lineTo(node.index))}
                >
                  <TurnLabel turn={node} setup={setup} />
                  {marked.has(node) && (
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
    const [tree, { id }] = [cursor.deleteVariation(), cursor.game.value];
    const undo = () =>
      tree && cursor.game.value.id === id && tab.attempt(() => cursor.addLines(tree));
    tab.notice.value = { text: notices().variationDeleted, undo };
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
function runsOf(nodes: readonly TreeNode[], first: number): Run[] {
  const runs: Run[] = [];
  for (const node of nodes.slice(first, first + PAGE_LENGTH)) {
    const { nesting, opensVariation } = node;
    if (opensVariation || runs.at(-1)?.nesting !== nesting) runs.push({ nesting, nodes: [] });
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
        <MarkText mark={turn.mark} /> {shortAction(turn.action, setup)}
      </>
    );
  }
  if (turn.flipped)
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
