import type { GameView } from "../generated/engine";
import { t } from "./language";
import { waveLesson } from "./wave-topics";

export interface Topic {
  title: string;
  text: string;
  /** A small picture in a box of 44 by 44: a path, and dots on it as "x,y" pairs. */
  path: string;
  dots: string;
  /** What it says until the board has shown its idea: no term is used before that. */
  plain?: { title: string; text: string };
}

const superposition = (): Topic => ({
  title: t("Superposition"),
  text: t(
    "That is a spooky mark: one mark in two squares at once. It will end up in just one of them, but nothing has decided which.",
  ),
  path: "M8 26Q22 4 36 18",
  dots: "8,26 36,18",
  plain: {
    title: t("Two squares at once"),
    text: t(
      "Each move puts your mark in two squares, and later it settles in one. A line of settled marks wins.",
    ),
  },
});

const entanglement = (): Topic => ({
  title: t("Entanglement"),
  text: t(
    "Moves that share a square are entangled: if one lands there, the other is pushed to its other square. Follow the curves to see how far a push would travel.",
  ),
  path: "M7 32Q8 14 22 12Q36 14 37 32",
  dots: "7,32 22,12 37,32",
  plain: {
    title: t("Sharing a square"),
    text: t(
      "Marks that have not settled can share a square. Only one will stay, and it pushes the others away.",
    ),
  },
});

const collapseByChoice = (): Topic => ({
  title: t("Collapse"),
  text: t(
    "When the curves close a loop, it can settle in only two ways. The player who did not close it chooses, and then moves. Every mark on the loop or hanging off it lands for good.",
  ),
  path: "M8 33Q9 16 22 9Q35 16 36 33Q22 40 8 33",
  dots: "8,33 22,9 36,33",
  plain: {
    title: t("Closing a loop"),
    text: t(
      "When moves join up in a loop, their marks must settle. Whoever did not close it chooses how.",
    ),
  },
});

const collapseByCoin = (): Topic => ({
  ...collapseByChoice(),
  text: t(
    "When the curves close a loop, it can settle in only two ways. A fair coin picks one, much as a real measurement comes out at random. The player who did not close the loop moves next.",
  ),
  plain: {
    title: t("Closing a loop"),
    text: t("When moves join up in a loop, their marks must settle. A coin picks how."),
  },
});

const howToWinTopic = (): Topic => ({
  title: t("How to win"),
  text: t(
    "Make a line of collapsed marks. If both players get one at once, look at the highest move number in each line: the lower one wins. A lone last square goes to the player to move.",
  ),
  path: "M8 36 36 8",
  dots: "8,36 22,22 36,8",
  plain: { title: t("How to win"), text: t("Make a line of marks that have settled.") },
});

const classicMove = (): Topic => ({
  title: t("One mark, one square"),
  text: t(
    "In the classic game a mark is in one definite place from the start. Take turns, and watch for forks: two threats at once can't both be blocked.",
  ),
  path: "",
  dots: "22,22",
});

const classicDraw = (): Topic => ({
  title: t("Dead games"),
  text: t(
    "A line that holds both players' marks can never be won. Once every line is like that, the game is dead: it will be a draw, however it is played out.",
  ),
  path: "M6 22H38M17 30 27 14",
  dots: "6,22 38,22",
});

/** The lesson for the open game, and the topic of the moment. */
export function lessonFor(
  view: GameView,
  picked: number | undefined,
): { topics: Topic[]; current: Topic } {
  const { setup, result, dead } = view;
  if (setup.variant === "wave") return waveLesson(view);
  if (setup.variant === "quantum") {
    const all = [superposition(), entanglement(), collapseTopic(view), howToWinTopic()];
    const now = quantumTopic(view, picked);
    const collapsed = view.loop !== undefined || view.landed.some(Boolean);
    const shown = [view.played > 0, collapsed || sharesSquare(view, picked), collapsed, collapsed];
    const topics = all.map((topic, index) => (shown[index] ? topic : { ...topic, ...topic.plain }));
    return { topics, current: topics[all.findIndex(({ title }) => title === now.title)] as Topic };
  }
  const text = t(
    "The first to get {length} marks in a row, a column or a diagonal wins. A full board with no line is a draw.",
    { length: setup.lineLength },
  );
  const howToWin = { ...howToWinTopic(), text };
  const [move, draw] = [classicMove(), classicDraw()];
  return { topics: [move, howToWin, draw], current: dead ? draw : result ? howToWin : move };
}

function collapseTopic({ setup }: GameView): Topic {
  return setup.chance ? collapseByCoin() : collapseByChoice();
}

function quantumTopic(view: GameView, picked: number | undefined): Topic {
  const { phase, record } = view;
  if (phase === "over") return howToWinTopic();
  // The move that follows is the chooser's too, and the bot makes it at once.
  const justCollapsed = /@\d+( \S+)?$/.test(record) && picked === undefined;
  if (phase === "collapsing" || justCollapsed) return collapseTopic(view);
  return sharesSquare(view, picked) ? entanglement() : superposition();
}

function sharesSquare({ spooky }: GameView, picked: number | undefined): boolean {
  const halves = [...spooky.flatMap((move) => move.squares), picked];
  return new Set(halves).size < halves.length;
}
