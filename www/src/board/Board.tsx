import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../text/language";
import { isLarge } from "../text/squares";
import { cellsOf } from "./cells";
import { classes } from "./classes";
import { focusOutcome, usingPointer } from "./focus";
import { centreOf, type Point } from "./geometry";
import { openLines } from "./highlight";
import { halfAt, halfNear, squareAfterKey, squareAt } from "./input";
import { marksPath } from "./marks";
import { Row } from "./Row";
import { Rules } from "./Rules";
import { SpookyLayer } from "./SpookyLayer";
import type { BoardEvents, BoardView } from "./state";
import { TossedCoin } from "./TossedCoin";
import { linePath, WinLines } from "./WinLines";
import { WaveLayer } from "./wave/WaveLayer";

const LONG_PRESS_MILLIS = 450;

interface Props {
  state: BoardView;
  events: BoardEvents;
  /** Where Tab enters the board until the keyboard has been on it. */
  startAt: number;
  children?: ComponentChildren;
}

export function Board({ state, events, startAt, children }: Props) {
  const { view, cascade, preview, picked, lit, live } = state;
  const { width, height, variant } = view.setup;
  const grid = useRef<HTMLTableElement>(null);
  const touchedAt = useRef(Infinity);
  const focused = useSignal<number | undefined>(undefined);
  const tabStop = Math.min(focused.value ?? startAt, width * height);
  const cells = cellsOf(state);
  const large = isLarge(view.setup);
  const marks = useMemo(
    () =>
      large &&
      (["X", "O"] as const).map((side) => (
        <path key={side} class={side} d={marksPath(view, side)} />
      )),
    [large, view],
  );
  const result = view.result ?? preview?.result;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = grid.current?.getBoundingClientRect() ?? new DOMRect();
    const scale = width / box.width;
    return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  }

  function choose(square: number, point: Point): void {
    if (live) events.onSquare(square, view.loop && halfNear(state, square, point));
  }

  function onClick(event: MouseEvent): void {
    const [square, point] = [squareAt(event.target), pointOf(event)];
    const isHeld = event.timeStamp - touchedAt.current > LONG_PRESS_MILLIS;
    // A finger is held to see odds or a preview, and lifting it is no choice.
    const isLook = isHeld && (state.odds ? halfAt(state, point) : view.wave && showsMore(square));
    if (square && !isLook) choose(square, point);
  }

  /** Whether holding a square of a wave board shows anything that a tap would not. */
  function showsMore(square = 0): boolean {
    const { X = 0, O = 0 } = view.wave?.squares[square - 1] ?? {};
    return picked === undefined ? X + O > 0 && Math.max(X, O) < 1 : square !== picked;
  }

  function onPointerLeave(): void {
    events.onPoint(undefined);
    events.onSpot(undefined);
  }

  function onFocusIn({ target }: FocusEvent): void {
    const square = squareAt(target);
    focused.value = square ?? tabStop;
    if (view.wave && square && !usingPointer.value) events.onSpot({ square, half: "bottom" });
  }

  function onPointerDown(event: PointerEvent): void {
    touchedAt.current = event.pointerType === "mouse" ? Infinity : event.timeStamp;
    onPointerMove(event);
  }

  function onPointerMove(event: PointerEvent): void {
    if (state.odds) events.onPoint(halfAt(state, pointOf(event)));
    const square = squareAt(event.target);
    if (view.wave && square) {
      events.onSpot({ square, half: pointOf(event).y % 1 < 0.5 ? "top" : "bottom" });
    }
    if (event.pointerType !== "mouse" || !view.loop || !live) return;
    events.onPreview(square ? halfNear(state, square, pointOf(event)) : undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const square = squareAt(event.target);
    if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
    // With Shift, or for someone playing by mouse, left and right step through the game.
    const byMouse = usingPointer.value && picked === undefined;
    if (/^Arrow(Left|Right)/.test(event.key) && (event.shiftKey || byMouse)) return;
    const next = squareAfterKey(event.key, square, view.setup);
    if (next) {
      grid.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!view.loop) choose(square, centreOf(square, width));
      else focusOutcome(view.loop.outcomes.find((outcome) => outcome.square === square)?.action);
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div
      class={classes(
        "board",
        variant,
        // Restyling ten thousand squares at each turn would be felt, so classic boards don't.
        (variant === "classic" || live) && "live",
        Math.max(width, height) > 3 && "dense",
        view.played === 0 && "fresh",
        view.loop && "collapsing",
        (preview || lit) && "previewing",
        cascade && "cascading",
      )}
      style={{
        "--steps": cascade?.steps.length,
        "--step-time": cascade && `${cascade.stepMillis}ms`,
      }}
    >
      <Rules setup={view.setup} neon={!large} />
      <table
        ref={grid}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's pattern for a grid
        role="grid"
        aria-label={t("Board, {width} by {height}", { width, height })}
        onClick={onClick}
        onPointerMove={onPointerMove}
        onPointerDown={onPointerDown}
        onPointerLeave={onPointerLeave}
        onKeyDown={onKeyDown}
        onFocusIn={onFocusIn}
        onFocusOut={() => usingPointer.value || events.onSpot(undefined)}
      >
        <tbody>
          {Array.from({ length: height }, (_, row) => row * width + 1).map((first) => (
            <Row
              key={first}
              firstSquare={first}
              cells={Array.from({ length: width }, (_, column) => cells.get(first + column))}
              tabStop={tabStop >= first && tabStop < first + width ? tabStop : undefined}
              setup={view.setup}
              bare={large}
            />
          ))}
        </tbody>
      </table>
      {variant === "quantum" && <SpookyLayer state={state} />}
      {view.wave && <WaveLayer state={state} />}
      {marks && (
        <svg class="layer all-marks" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {marks}
        </svg>
      )}
      {state.highlight && !view.result && (
        <svg class="layer at-stake" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {openLines(state.highlight, view).map((line) => (
            <path key={line.join()} class={state.highlight?.player} d={linePath(line, width)} />
          ))}
        </svg>
      )}
      {children}
      {state.toss && <TossedCoin toss={state.toss} />}
      {result && (
        <svg class="layer lines" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <WinLines result={result} width={width} />
        </svg>
      )}
    </div>
  );
}
