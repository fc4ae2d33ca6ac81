// No action by accident. Every press passes through here before any control sees it.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Activity } from "../modes/activity";
import { Tutorial } from "../modes/tutorial";

/** The longest gap between the halves of a double tap. Systems count a double click for longer. */
const DOUBLE_TAP_MILLIS = 400;
const DOUBLE_CLICK_MILLIS = 700;
/** How far a finger, or a mouse, may drift between the halves. */
const DRIFT_PIXELS = { finger: 24, mouse: 12 };
/** A press that comes sooner than this after a change was decided on before it. */
export const REACTION_MILLIS = 400;

const CONTROLS = "button, select, summary, label, input, textarea";

interface Press {
  time: number;
  x: number;
  y: number;
  control: Element | undefined;
  scene: string;
  step: string;
}

/** `place` names the game and the screen that the activity belongs to. */
export function guardInput(activity: ReadonlySignal<Activity>, place: () => string): void {
  /** What a press would act on. */
  const scene = computed(() => {
    const current = activity.value;
    const page = current instanceof Tutorial && current.index.value;
    const { record } = current.board.view.value;
    return [place(), page, record].join();
  });
  /** How far a control that takes two presses has got: a square that is picked, or a hint. */
  const step = computed(() => {
    const { picked, hint } = activity.value.board;
    return [picked.value, !!hint.value].join();
  });
  let previous: Press | undefined;
  let touch = false;
  let pressedAt = 0;
  let pressing = false;
  let before: { time: number; places: Map<Element, string> } | undefined;

  /** The second half of a double click or tap, whose first half changed what it would do. */
  function isEcho({ detail, clientX, clientY, target }: MouseEvent): boolean {
    if (!previous) return false;
    const gap = pressedAt - previous.time;
    const drift = Math.hypot(clientX - previous.x, clientY - previous.y);
    // A mouse's clicks are counted by the system, but it starts afresh at the slightest slip.
    const near = touch ? drift <= DRIFT_PIXELS.finger : drift > 0 && drift <= DRIFT_PIXELS.mouse;
    const counted = !touch && detail > 1 && gap < DOUBLE_CLICK_MILLIS;
    if (!counted && !(near && gap < DOUBLE_TAP_MILLIS)) return false;
    const control = controlAt(document.elementFromPoint(previous.x, previous.y));
    if (control !== previous.control) return true;
    if (step.value !== previous.step && controlAt(target) === control) return true;
    return scene.value !== previous.scene && !control?.hasAttribute("data-repeats");
  }

  /** A press on something that the bot or a friend has only just put there. */
  function isOvertaken({ target }: MouseEvent): boolean {
    const control = controlAt(target);
    if (!before || !control || pressedAt - before.time > REACTION_MILLIS) return false;
    if (control.matches("[data-square]")) return control.closest(".collapsing") !== null;
    return before.places.get(control) !== placeOf(control);
  }

  /** Tells whether it stopped the event. A click with no count comes from the keyboard. */
  function stopAccident(event: MouseEvent): boolean {
    const accident = event.detail > 0 && (isEcho(event) || isOvertaken(event));
    if (accident) swallow(event);
    return accident;
  }

  function markPressing(): void {
    pressing = true;
    setTimeout(() => (pressing = false));
  }

  const first = { capture: true };
  addEventListener(
    "pointerdown",
    ({ pointerType, timeStamp }) => {
      touch = pointerType !== "mouse";
      pressedAt = timeStamp;
    },
    first,
  );
  // It would move the focus, and open a list of options.
  addEventListener("mousedown", stopAccident, first);
  addEventListener(
    "click",
    (event) => {
      if (stopAccident(event)) return;
      markPressing();
      // The person has had their chance to see what changed.
      before = undefined;
      if (event.detail === 0) return;
      const { timeStamp: time, clientX: x, clientY: y } = event;
      previous = {
        time,
        x,
        y,
        control: controlAt(event.target),
        scene: scene.value,
        step: step.value,
      };
    },
    first,
  );
  addEventListener(
    "keydown",
    (event) => {
      const typing = event.target instanceof Element && event.target.matches("textarea");
      if (event.repeat && ["Enter", " "].includes(event.key) && !typing) swallow(event);
      else markPressing();
    },
    first,
  );

  // This runs before the page is drawn again, so it sees the controls where they were.
  computed(() => activity.value.board.justPlayed.value).subscribe((played) => {
    if (!played || pressing) return;
    const controls = [...document.querySelectorAll(CONTROLS)];
    before = {
      time: performance.now(),
      places: new Map(controls.map((each) => [each, placeOf(each)])),
    };
  });
}

function controlAt(target: EventTarget | null): Element | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest(`${CONTROLS}, [data-square], dialog`) ?? undefined;
}

function placeOf(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  return `${x},${y}`;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
