import { classes } from "../../board/classes";
import type { Point } from "../../board/geometry";
import { rulesPath } from "../../board/Rules";
import { arrowPath, boardPath, tipOf } from "../../board/wave/shapes";
import type { MixedTerm } from "../../generated/engine";
import { t } from "../../text/language";
import { boardText, chanceText } from "../../text/wave";

/** A board, and how the latest mix made up its amplitude if it did. */
export type Listed = Pick<MixedTerm, "term"> & Partial<MixedTerm>;

const ORIGIN = { x: 0, y: 0 };
/** An arrow that comes straight back is drawn this far beside the one that went out. */
const SIDESTEP = 0.2;

/** The direction of an amplitude, in degrees from 0 up. */
export function phaseOf([re, im]: readonly [number, number]): number {
  return (Math.round((Math.atan2(im, re) * 180) / Math.PI) + 360) % 360;
}

interface Props {
  listed: Listed;
  /** The size of amplitude that fills the dial. */
  longest: number;
  faint: boolean;
}

export function Term({ listed, longest, faint }: Props) {
  const { term, before } = listed;
  const { board, amplitude, chance } = term;
  const [marks, phase] = [boardText(board), phaseOf(amplitude)];
  return (
    <li
      class={classes(
        "term",
        before !== undefined && "mixed",
        chance === 0 && "cancelled",
        faint && "faint",
      )}
      style={{ "--phase": phase }}
    >
      <svg class="term-board" viewBox="0 0 3 3" aria-hidden="true">
        <path class="rules" d={rulesPath(0, 0, 3, 3, 0.1)} />
        <path class="X" d={boardPath(board, "X")} />
        <path class="O" d={boardPath(board, "O")} />
      </svg>
      <Dial listed={listed} longest={longest} />
      <p aria-hidden="true">
        {before !== undefined && before !== chance && <small>{chanceText(before)} → </small>}
        <b>{chanceText(chance)}</b>
      </p>
      <span class="visually-hidden">
        {chance === 0
          ? t("{marks}: cancelled", { marks })
          : t("{marks}: chance {chance}, arrow at {phase}°", {
              marks,
              chance: chanceText(chance),
              phase,
            })}
      </span>
    </li>
  );
}

/** The amplitude as an arrow. After a mix, its two parts are first laid tip to tail. */
function Dial({ listed: { term, kept, given }, longest }: Omit<Props, "faint">) {
  const [sum, joint] = [tipOf(term.amplitude, longest), kept && tipOf(kept, longest)];
  const aside = (point: Point, side: number): Point => {
    if (term.chance > 0 || !joint) return point;
    const scale = (side * SIDESTEP) / Math.hypot(joint.x, joint.y);
    return { x: point.x - scale * joint.y, y: point.y + scale * joint.x };
  };
  const arrow = (look: string, from: Point, to: Point) => (
    <path
      class={look}
      d={arrowPath(from, to, 0.3)}
      style={{ transformOrigin: `${from.x}px ${from.y}px` }}
    />
  );
  return (
    <svg class="dial" viewBox="-1.15 -1.15 2.3 2.3" aria-hidden="true">
      <circle r={1.05} />
      {joint && given && (
        <>
          {arrow("kept", aside(ORIGIN, 1), aside(joint, 1))}
          {arrow("given", aside(joint, -1), aside(sum, -1))}
        </>
      )}
      {arrow("sum", ORIGIN, sum)}
    </svg>
  );
}
