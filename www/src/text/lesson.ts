import { sentences, t } from "./language";
import { inSquare, waveLessonPlan } from "./wave-lesson";

/** The game that a tutorial or a lesson is about. It is Goff's unless it is named. */
export type Course = "wave" | undefined;

export interface LessonStep {
  minutes: number;
  title: string;
  /** The position that it starts from. */
  record: string;
  /** What stands beside the board: the tutorial, classical games, measurements, a review or the limits. */
  kind: "rules" | "games" | "measure" | "play" | "closing";
  show: string;
  ask: string;
  /** The answers on offer to its last question. */
  choices: string[];
  /** The index of the right one, if one is. */
  right: number | undefined;
  answer: string;
}

/** A lesson of 45 minutes. It ends with what the game does not model. */
export interface Lesson {
  audience: string;
  steps: LessonStep[];
  /** Each has a name, the game's way, and that of physics. */
  limits: readonly (readonly [string, string, string])[];
  credit: string;
}

export function lessonOf(course: Course): Lesson {
  if (course === "wave") return waveLessonPlan();
  return {
    audience: t(
      "For pupils who know tic-tac-toe and no quantum physics. You need a projector, and a phone or laptop for each pair.",
    ),
    steps: lessonSteps(),
    limits: modelLimits(),
    credit: t("Quantum tic-tac-toe was invented by Allan Goff."),
  };
}

const lessonSteps = (): LessonStep[] => [
  {
    minutes: 5,
    title: t("The rules"),
    record: "1-2",
    kind: "rules",
    show: t("Everyone goes through the tutorial first. Then come back to this position."),
    ask: t("X1 is in two squares. When does it settle in one?"),
    choices: [t("After one turn"), t("When a loop reaches it"), t("When X likes")],
    right: 1,
    answer: t(
      "When a loop reaches it. The player who did not close the loop chooses how it collapses.",
    ),
  },
  {
    minutes: 5,
    title: t("Superposition"),
    record: "1-2 4-5",
    kind: "games",
    show: t("Each move is in two squares. Point at each classical game to light its marks."),
    ask: t("Why are there four games? Where is X1?"),
    choices: [inSquare(1), inSquare(2), t("It has no one place yet")],
    right: 2,
    answer: t(
      "X1 has no one place yet. Two marks with two places each make four games. A real superposition is more than not knowing: its parts can interfere.",
    ),
  },
  {
    minutes: 5,
    title: t("Entanglement"),
    record: "1-2 4-5 2-5",
    kind: "games",
    show: t(
      "Look at the games that the last move ruled out. Turn on Odds, and point at X1 in square 2.",
    ),
    ask: t("Why not eight games? If X1 is in square 2, where is O2?"),
    choices: [inSquare(4), inSquare(5), t("It could still be in either")],
    right: 0,
    answer: t(
      "No square can hold two marks. X1 pushes X3 to 5, and that pushes O2 to 4. Real entanglement is stronger than any such rule.",
    ),
  },
  {
    minutes: 5,
    title: t("Measurement"),
    record: "1-2 4-5 2-5 1-4",
    kind: "measure",
    show: t("Press Measure 100 times. Then preview both collapses, and choose one."),
    ask: t("The last move did not touch square 5. Why does it change?"),
    choices: [t("It is the centre"), t("Its marks are on the loop"), t("Every square changes")],
    right: 1,
    answer: t(
      "Its marks are on the loop. Once one mark has landed, it settles all the others. In nature, nobody gets to choose the result.",
    ),
  },
  {
    minutes: 5,
    title: t("Chance"),
    record: "chance: 1-2 4-5 2-5",
    kind: "measure",
    show: t(
      "Everyone plays squares 1 and 4, and watches the coin. A room counts how the class's coins fell.",
    ),
    ask: t("Can anyone foretell one flip? Can you foretell the class's count?"),
    choices: [t("Both"), t("Only the count, roughly"), t("Neither")],
    right: 1,
    answer: sentences(
      t("One flip, no. Many flips come out near half and half."),
      t(
        "Odds showed X1 in square 1 at 75% before the loop. That counts classical games, and is no Born rule: the coin is even. In the wave game, the odds shown are those of the measurement.",
      ),
    ),
  },
  {
    minutes: 5,
    title: t("The past"),
    record: "1-2 4-5 2-3 5-6 3-6 1-4 @4",
    kind: "games",
    show: t(
      "Step back to move 5 with Undo or the left arrow key, and look at its classical games.",
    ),
    ask: t("X's line dates from move 5. Was it there at move 5?"),
    choices: [t("Yes"), t("No"), t("In some of the classical games")],
    right: 2,
    answer: t(
      "Only in some of the classical games. The collapse after move 6 settled which past counts in the game. Whether nature is like that is a matter of interpretation.",
    ),
  },
  {
    minutes: 7,
    title: t("Play|the part of the lesson in which pupils play"),
    record: "",
    kind: "play",
    show: t("Pairs play a game, and review it."),
    ask: t("At which move was your game decided?"),
    choices: [t("Early"), t("In the middle"), t("At the end")],
    right: undefined,
    answer: t("The review marks each move that gave something away."),
  },
  {
    minutes: 8,
    title: t("What the game does not model"),
    record: "1-2 4-5 2-5",
    kind: "closing",
    show: t(
      "The game is a metaphor, not a simulation. After the answer, go through its limits, and ask what a truer model would need.",
    ),
    ask: t("Which of these does the game leave out?"),
    choices: [t("Superposition"), t("Entanglement"), t("Interference")],
    right: 2,
    answer: t("Interference: the game's odds never cancel out."),
  },
];

const modelLimits = () =>
  [
    [
      t("Amplitudes"),
      t("A position is a plain list of classical games. The odds take each as equally likely."),
      t(
        "Each outcome has an amplitude, with a size and a phase. Its probability is the square of that size.",
      ),
    ],
    [
      t("Interference"),
      t("Odds only ever add up. Two ways to reach a result never make it less likely."),
      t("Amplitudes can cancel out, as at the dark bands behind a double slit."),
    ],
    [
      t("No signalling"),
      t(
        "After 1-2 4-5 2-5, the distant move 4-7 takes X1 in square 1 from 75% to 80%. That is no signal: these odds only count games.",
      ),
      t(
        "Nothing done in one place changes the odds in another. The wave game keeps to that, and has a lesson of its own.",
      ),
    ],
    [
      t("Bell's theorem"),
      t("Entangled marks could be explained by one classical game, chosen in secret beforehand."),
      t(
        "No local hidden choice can give all the correlations that entangled particles show when they are measured in different ways.",
      ),
    ],
    [
      t("Measurement"),
      t("A loop causes the collapse. A player chooses its result, or with chance a fair coin."),
      t("A measurement can be made at any time, in many ways. Nobody chooses its result."),
    ],
  ] as const;
