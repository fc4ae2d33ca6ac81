import { t } from "./language";

export interface Step {
  title: string;
  /** The game so far. */
  record: string;
  /** What the learner does, for both sides. */
  actions: string[];
  /** Shown until then. */
  before?: string;
  after: string;
}

export const ANY_COLLAPSE = "@";

export const tutorialSteps = (): Step[] => [
  {
    title: t("Superposition"),
    record: "",
    actions: ["1-5"],
    before: t(
      "A move puts one mark in two squares at once. You play both sides here: start with X.",
    ),
    after: t("That is one spooky mark, X1. It will end up in square 1 or in square 5, never both."),
  },
  {
    title: t("Entanglement"),
    record: "1-5",
    actions: ["5-9"],
    before: t("Spooky marks can share a square. Now play O, with one half in the centre."),
    after: t(
      "The two moves are entangled. Only one can end up in 5, and it pushes the other away.",
    ),
  },
  {
    title: t("Closing a loop"),
    record: "1-5 5-9",
    actions: ["1-9"],
    before: t("The curves make a chain from square 1 to square 9. Join its two ends."),
    after: t(
      "Three marks now share three squares. That is a loop, and it can settle in just two ways.",
    ),
  },
  {
    title: t("Who chooses"),
    record: "1-5 5-9 1-9",
    actions: [ANY_COLLAPSE],
    before: t(
      "X closed the loop, so O chooses how it collapses. Look at both ways, then take one.",
    ),
    after: t(
      "Each mark has landed for good. Choosing costs no turn, so O also makes the next move.",
    ),
  },
  {
    title: t("Hanging marks"),
    record: "1-2 2-5 5-9 7-8 6-9 1-2",
    actions: [ANY_COLLAPSE],
    before: t("Two moves on the same squares are a loop too. The dashed marks hang off it."),
    after: t(
      "The hanging marks were pushed away one by one. O4 was not connected, so it stays spooky.",
    ),
  },
  {
    title: t("A win"),
    record: "1-2 4-5 2-3 8-9",
    actions: ["1-3", ANY_COLLAPSE],
    before: t("Only landed marks make a line. Close a loop of three X's, then try to save O."),
    after: t("O chose, but both ways filled the top row with X's. That is how a win is forced."),
  },
  {
    title: t("The tie-break"),
    record: "1-2 4-5 2-3 5-6 3-6 1-4",
    actions: ["@4"],
    before: t("One collapse can give both players a line. Land O6 in square 4 and see."),
    after: t(
      "X's line was complete at move 5 and O's at move 6. The older line wins, 1 point to ½.",
    ),
  },
  {
    title: t("The last square"),
    record: "3-9 3-6 5-8 1-4 3-6 @3 1-2 1-4 @4 5-8",
    actions: [ANY_COLLAPSE],
    before: t("This collapse leaves one square open, too few for a spooky move. Take either way."),
    after: t("The player to move gets a lone last square at once, and the lines are judged again."),
  },
  {
    title: t("Where the physics stops"),
    record: "1-5 5-9 2-3 3-6 7-8",
    actions: [],
    after: t(
      "The game borrows from quantum physics, but is no simulation. A real superposition has amplitudes and phase, so its parts can cancel out. A real measurement is random, where here a player chooses. The Waves board has both.",
    ),
  },
];
