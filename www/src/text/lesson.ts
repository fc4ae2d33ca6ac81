export interface LessonStep {
  minutes: number;
  title: string;
  /** The position that it starts from. */
  record: string;
  panel: "classical" | "analysis" | undefined;
  show: string;
  ask: string;
  answer: string;
}

export const LESSON: LessonStep[] = [
  {
    minutes: 5,
    title: "Superposition",
    record: "1-2 4-5",
    panel: "classical",
    show: "Each move is in two squares. Point at each classical game to light its marks.",
    ask: "Where is X1? Why are there four games?",
    answer: "Nothing has settled where. Two marks with two places each make two times two games.",
  },
  {
    minutes: 5,
    title: "Entanglement",
    record: "1-2 4-5 2-5",
    panel: "classical",
    show: "Look at the games removed by contradiction. Turn on Odds, and point at X1 in square 2.",
    ask: "Why not eight games? If X1 is in square 2, where is O2?",
    answer: "No square can hold two marks. X1 pushes X3 to 5, and that pushes O2 to 4.",
  },
  {
    minutes: 5,
    title: "Measurement",
    record: "1-2 4-5 2-5 1-4",
    panel: "classical",
    show: "Press Measure 100 times. Then preview both collapses, and choose one.",
    ask: "The last move did not touch square 5. Why does it change?",
    answer: "Its marks are on the loop. Once one mark has landed, it settles all the others.",
  },
  {
    minutes: 5,
    title: "Chance",
    record: "chance: 1-2 4-5 2-5",
    panel: "classical",
    show: "Play squares 1 and 4, and watch the coin. Hand it out, and count how each device's coin fell.",
    ask: "Can anyone foretell one flip? Can you foretell the class's count?",
    answer:
      "One flip, no. Many flips come out near half and half, as many measurements come near the odds.",
  },
  {
    minutes: 5,
    title: "The past",
    record: "1-2 4-5 2-3 5-6 3-6 1-4 @4",
    panel: "analysis",
    show: "Step back through the game, and forward again.",
    ask: "X's line dates from move 5. Was it there at move 5?",
    answer:
      "Only in some of the classical games. The collapse after move 6 settled which past counts.",
  },
  {
    minutes: 12,
    title: "Play",
    record: "",
    panel: undefined,
    show: "Hand out the tutorial. Pairs then play a game, and review it.",
    ask: "At which move was your game decided?",
    answer: "The review marks each move that gave something away.",
  },
];

export const LIMITS_MINUTES = 8;

/** What the game does not model: a name, the game's way, and that of physics. */
export const LIMITS = [
  [
    "Amplitudes",
    "A position is a plain list of classical games. The odds take each as equally likely.",
    "Each outcome has an amplitude, with a size and a phase. Its probability is the square of that size.",
  ],
  [
    "Interference",
    "Odds only ever add up. Two ways to reach a result never make it less likely.",
    "Amplitudes can cancel out, as at the dark bands behind a double slit.",
  ],
  [
    "Bell's theorem",
    "Entangled marks could be explained by one classical game, chosen in secret beforehand.",
    "No local hidden choice can give the correlations that entangled particles show.",
  ],
  [
    "Measurement",
    "A loop causes the collapse. A player chooses its result, or with chance a fair coin.",
    "A measurement can be made at any time, in many ways. Nobody chooses its result.",
  ],
] as const;
