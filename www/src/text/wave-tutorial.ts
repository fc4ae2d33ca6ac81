import { t } from "./language";
import type { Step } from "./tutorial";

export const waveTutorialSteps = (): Step[] => [
  {
    title: t("Superposition"),
    record: "wave:",
    actions: ["5-6"],
    before: t("A split puts one mark in two squares. You play both sides here: start with X."),
    after: t(
      "The game is now two boards at once. Each has an arrow, its amplitude, whose length sets its chance.",
    ),
  },
  {
    title: t("Entanglement"),
    record: "wave: 5",
    actions: ["6-5"],
    before: t("A split can reach into a square that holds a mark. Split O between 6 and X's 5."),
    after: t(
      "On one board they changed places, and on the other not. Point at a mark, or hold a finger on it, to see where the other must be.",
    ),
  },
  {
    title: t("Measurement"),
    record: "wave: 1-2 4-7 6-3 8-9",
    actions: ["5"],
    before: t(
      "A square is free if it is empty on every board. Only 5 is: pick it, and press Place.",
    ),
    after: t(
      "With no square free, chance picks one board. A line on it wins. If it has none, play goes on.",
    ),
  },
  {
    title: t("Interference"),
    record: "wave: 5-6",
    actions: ["5-6"],
    before: t("Two squares that are not free can be mixed. Mix X's two, and watch the arrows."),
    after: t(
      "The two arrows to 5 were opposite, and cancelled. Those to 6 added up. A mix sends a freshly split mark to the split's second square.",
    ),
  },
  {
    title: t("Marking the path"),
    record: "wave: 5-6 4-5",
    actions: ["5-6"],
    before: t("This time O has split into square 5 first. Try the same mix."),
    after: t(
      "Only boards that are alike can cancel. The one with O in 5 and X in 6 had no partner: O has marked that path of X's.",
    ),
  },
  {
    title: t("A mix costs no turn"),
    record: "wave: 1 5 3-2",
    actions: ["3-5", "9"],
    before: t("You may mix once a turn, and then you move. As O, mix 3 and 5, then place in 9."),
    after: t("A mix can pull any mark half out of its square, even one that was certain."),
  },
  {
    title: t("Win by interference"),
    record: "wave: 1 4 2 9 6-3 7",
    actions: ["3-6"],
    before: t(
      "O threatens the bottom row, and X's third mark, split from 6 to 3, is only half in the top row. Cancel its other half.",
    ),
    after: t(
      "The board with X in 6 has cancelled, so the top row is certain. No luck was needed: you won by interference.",
    ),
  },
];
