import { t } from "./language";
import type { Lesson } from "./lesson";
import { waveCredit } from "./wave";

export const inSquare = (square: number) => t("In square {square}", { square });

const afterTheMix = () => [inSquare(5), inSquare(6), t("In 5 or 6, half and half")];

export const waveLessonPlan = (): Lesson => ({
  audience: t(
    "For pupils who have met waves and probability. It can follow the first lesson, or stand alone. You need a projector, and a phone or laptop for each pair.",
  ),
  steps: [
    {
      minutes: 4,
      title: t("The rules"),
      record: "wave: 5-6",
      kind: "rules",
      show: t("Everyone goes through the tutorial first. Then come back to this position."),
      ask: t("X has split. Which of its two squares is still free for O?"),
      choices: [t("Both"), t("One of them"), t("Neither")],
      right: 2,
      answer: t("Neither. A square is free only if it is empty on every board."),
    },
    {
      minutes: 6,
      title: t("One beam splitter"),
      record: "wave: 5-6",
      kind: "measure",
      show: t(
        "A split is a half-silvered mirror, and X is a photon. Look at the two arrows, and press Measure 100 times.",
      ),
      ask: t("Is X ever found in both squares?"),
      choices: [t("Yes"), t("No")],
      right: 1,
      answer: t(
        "Each measurement finds one whole X. Each arrow has length 1/√2, and its square, ½, is the chance: the Born rule. Counts scatter around it as coin flips do.",
      ),
    },
    {
      minutes: 7,
      title: t("Two beam splitters"),
      record: "wave: 5-6",
      kind: "measure",
      show: t(
        "Take a vote on what a second mirror will do. Then mix squares 5 and 6, watch the arrows, and measure. This is a Mach–Zehnder interferometer.",
      ),
      ask: t("Each mirror is half and half. Where will X be after the second?"),
      choices: afterTheMix(),
      right: 1,
      answer: t(
        "Always in square 6. Two paths lead to each square. Amplitudes add, and not chances. Those to 5 are opposite and cancel, and those to 6 add up to 1.",
      ),
    },
    {
      minutes: 5,
      title: t("Looking at the path"),
      record: "wave: 5-6 5-6",
      kind: "measure",
      show: t("Press Measure 100 times. Then turn on Measure before the mix."),
      ask: t("If we only look between the two mirrors, where will X be?"),
      choices: afterTheMix(),
      right: 2,
      answer: t(
        "In 5 or 6, half and half. After the look there is one path, and nothing for it to cancel against. So when nobody looks, X does not simply take one path that we don't know.",
      ),
    },
    {
      minutes: 6,
      title: t("Marking the path"),
      record: "wave: 5-6 4-5",
      kind: "measure",
      show: t(
        "O has split into square 5, which is one of X's paths. Mix squares 5 and 6, and measure.",
      ),
      ask: t("Nobody looks this time. Can X be in square 5 after the mix?"),
      choices: [t("Yes"), t("No")],
      right: 0,
      answer: t(
        "Yes, at 12.5%. The split took a quarter of X away to square 4. Of the rest, the two boards with O in 4 still cancel. But with O in 5, X must have gone by 6, so that board has no partner. A record of the path is enough, even if nobody reads it.",
      ),
    },
    {
      minutes: 6,
      title: t("No signalling"),
      record: "wave: 5 6-5",
      kind: "measure",
      show: t(
        "Squares 5 and 6 are entangled: point at one. Now try any moves and mixes that leave square 5 alone, and watch its odds.",
      ),
      ask: t("Can someone at square 6 send a message to someone who sees only square 5?"),
      choices: [t("Yes"), t("No")],
      right: 1,
      answer: t(
        "No. The odds of square 5 stay at 50% whatever moves are made elsewhere. A measurement settles them, but nobody can choose its result. The link shows only when the two compare what they found.",
      ),
    },
    {
      minutes: 6,
      title: t("Play|the part of the lesson in which pupils play"),
      record: "wave:",
      kind: "play",
      show: t("Pairs play a game, and review it."),
      ask: t("Was your game decided by a mistake, or by luck?"),
      choices: [t("By a mistake"), t("By luck")],
      right: undefined,
      answer: t("The review marks each mistake, and says what each measurement gave to whom."),
    },
    {
      minutes: 5,
      title: t("What the game does not model"),
      record: "wave: 5-6 4-5",
      kind: "closing",
      show: t(
        "The amplitudes and the odds are those of real quantum physics. After the answer, go through what is not.",
      ),
      ask: t("Which of these does the game leave out?"),
      choices: [t("Interference"), t("Decoherence"), t("Entanglement")],
      right: 1,
      answer: t("Decoherence: nothing from outside ever disturbs the board."),
    },
  ],
  limits: [
    [
      t("Measurement"),
      t("The rules say when it happens, and it reads the whole board."),
      t("A measurement can be made at any time, in many ways. Nobody chooses its result."),
    ],
    [
      t("Decoherence"),
      t("The board is perfectly isolated, and its arrows keep their directions for ever."),
      t(
        "Stray light and air mark the paths of anything large, so its interference is lost at once.",
      ),
    ],
  ],
  credit: waveCredit(),
});
