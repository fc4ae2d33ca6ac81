import { classes } from "../board/classes";
import { focusBoard, focusOutcome } from "../board/focus";
import { MiniBoard } from "../board/MiniBoard";
import { ValueTag } from "../board/ValueTag";
import type { Landing, Loop, Outcome } from "../generated/engine";
import type { Activity } from "../modes/activity";
import { sentences, t } from "../text/language";
import { verdict } from "../text/names";
import { suggestionText } from "../text/squares";
import { differenceText, landingsText, landingTitle } from "../text/turns";
import { valueText } from "../text/values";

/** Both ways that the loop can collapse, side by side, for the person who chooses or watches the coin. */
export function Outcomes({ activity }: { activity: Activity }) {
  const { loop } = activity.board.view.value;
  const byCoin = activity.board.view.value.waitsForChance;
  if (!loop || !(byCoin || activity.personToAct.value)) return null;
  return (
    <section class="card outcomes" aria-labelledby="outcomes-title">
      <h2 id="outcomes-title">{byCoin ? t("The coin's two sides") : t("Two ways to collapse")}</h2>
      {loop.outcomes.map((outcome) => (
        <Choice key={outcome.action} activity={activity} loop={loop} outcome={outcome} />
      ))}
    </section>
  );
}

function Choice({ activity, loop, outcome }: { activity: Activity; loop: Loop; outcome: Outcome }) {
  const { board } = activity;
  const { setup, landed } = board.view.value;
  const { action, cascade, result } = outcome;
  const marksAfter = (steps: readonly Landing[]) =>
    landed.map((mark, index) => mark ?? steps.find((step) => step.square === index + 1)?.mark);
  const marks = marksAfter(cascade);
  const others = marksAfter(loop.outcomes.find((other) => other !== outcome)?.cascade ?? []);
  const differing = marks.flatMap((mark, at) =>
    mark?.player === others[at]?.player ? [] : at + 1,
  );
  // The picture of a larger board is too small to compare square by square.
  const isDense = landed.length > 9;
  const title = landingTitle(loop.closing, outcome.square);
  const goesOn = isDense ? differenceText(differing, marks) : t("Play goes on");
  const ending = result ? verdict(result, activity.roles.value) : goesOn;
  const value = result
    ? undefined
    : board.analysis.value?.actions.find((each) => each.action === action)?.value;
  const suggestion = board.suggestion.value?.action === action && board.suggestion.value.label;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key.startsWith("Arrow") && !event.shiftKey) {
      event.preventDefault();
      focusOutcome(loop.outcomes.find((other) => other !== outcome)?.action);
    } else if (event.key === "Escape") {
      focusBoard();
    }
  }

  return (
    <button
      type="button"
      class={classes(
        "outcome",
        board.previewed.value === action && "previewed",
        suggestion && "suggested",
      )}
      data-outcome={action}
      onPointerEnter={(event) => event.pointerType === "mouse" && board.showPreview(action)}
      onFocus={() => board.showPreview(action)}
      onKeyDown={onKeyDown}
      onClick={() => {
        if (setup.chance) return board.showPreview(action);
        focusBoard();
        activity.act(action);
      }}
    >
      <MiniBoard
        setup={setup}
        marks={marks}
        faint={(at) => (isDense ? !differing.includes(at) : !!landed[at - 1])}
        stressed={isDense ? differing : []}
        result={result}
      />
      <span class="outcome-title">{title}</span>
      {value ? (
        <ValueTag value={value} />
      ) : (
        <span class={classes("outcome-ending", result?.winner)}>{ending}</span>
      )}
      {suggestion && <span class="badge">{suggestionText(suggestion)}</span>}
      <span class="visually-hidden">
        {" "}
        {sentences(
          value && valueText(value),
          t("This puts {landings}.", { landings: landingsText(cascade) }),
        )}
      </span>
    </button>
  );
}
