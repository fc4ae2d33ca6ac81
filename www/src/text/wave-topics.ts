import type { GameView } from "../generated/engine";
import { t } from "./language";
import type { Topic } from "./topics";
import { isMix } from "./wave";

/** The lesson beside a wave game, and the topic of the moment. A level has only its own topics. */
export function waveLesson({ setup, lastTurn, phase, wave }: GameView) {
  const superposition: Topic = {
    title: t("Superposition"),
    text: t(
      "A split puts your mark in two squares, and the game is then several boards at once. Each board has an arrow, its amplitude. The longer the arrow, the likelier the board.",
    ),
    path: "M6 22q8-16 16 0t16 0",
    dots: "6,22 38,22",
  };
  const entanglement: Topic = {
    title: t("Entanglement"),
    text: t(
      "A split may reach into a square that holds a mark. On half of the boards, the two then change places. Point at a mark, or hold a finger on it, to see what follows for the others.",
    ),
    path: "M8 12Q22 12 22 22T36 32M8 32Q22 32 22 22T36 12",
    dots: "8,12 8,32 36,12 36,32",
  };
  const interference: Topic = {
    title: t("Interference"),
    text: t(
      "Once a turn, before you move, you may mix two squares that are not free. Arrows that reach the same board add up, and opposite ones cancel. Mixing a fresh split sends its mark to the split's second square.",
    ),
    path: "M4 22q9-20 18 0t18 0M4 22q9 20 18 0t18 0",
    dots: "22,22",
  };
  const measurement: Topic = {
    title: t("Measurement"),
    text: t(
      "A square is free if it is empty on every board. When none is free, or every board holds a line, chance picks one board, and longer arrows are likelier. A line on it wins, and a line for both is a draw. With no line, play goes on.",
    ),
    path: "M6 32a16 16 0 0 1 32 0M22 32 32 12",
    dots: "22,32",
  };
  const topics = [superposition, entanglement, interference].slice(0, setup.level);
  const isEntangled = wave?.squares.some(({ X, O }) => X > 0 && O > 0);
  const isFreshSplit = wave?.mayMix && lastTurn?.squares.length === 2 && !isEntangled;
  const current =
    phase !== "placing" || lastTurn?.byChance
      ? measurement
      : (lastTurn && isMix(lastTurn)) || isFreshSplit
        ? interference
        : isEntangled
          ? entanglement
          : superposition;
  return { topics: [...topics, measurement], current };
}
