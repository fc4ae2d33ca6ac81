// The words of the wave game on the board and in the status line.

import type { Chances, GameView, TurnView, WavePreview, WaveView } from "../generated/engine";
import { countText, formatter, plural, sentences, t } from "./language";
import { percentText, type Roles } from "./names";
import { squaresOf } from "./squares";

const LEAST_SHOWN = 0.001;
const percents = formatter(
  (locale) => new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 }),
);

/** "12.5%". A chance that is only nearly 0 or 1 is not rounded to it. */
export function chanceText(chance: number): string {
  const { format } = percents.value;
  if (chance > 0 && chance < LEAST_SHOWN) return `<${format(LEAST_SHOWN)}`;
  return chance < 1 && chance > 1 - LEAST_SHOWN ? `>${format(1 - LEAST_SHOWN)}` : format(chance);
}

/** "X 25% O 50%", "X 100%" or "empty". */
export function oddsText(odds: Chances, textOf = chanceText): string {
  const present = (["X", "O"] as const).filter((player) => odds[player] > 0);
  const parts = present.map((it) => `${it}\u00a0${textOf(odds[it])}`);
  return parts.join(" ") || t("empty|a square");
}

/** What a square would hold. Its label is narrow, so whole percents do where they can't mislead. */
export function forecastText(odds: Chances): string {
  const rough = (chance: number) =>
    (chance > 0.01 && chance < 0.99 ? percentText : chanceText)(chance);
  return `→ ${oddsText(odds, rough)}`;
}

export function boardsText(count: number): string {
  return plural("{count} board", "{count} boards", { count });
}

export function actionKindText(kind: WavePreview["kind"]): string {
  return {
    single: t("place|a badge on a square: one plain mark; very short"),
    split: t("split|a badge on a square; very short"),
    mix: t("mix|a badge on a square; very short"),
  }[kind];
}

export const waveLevelNames = () => [t("Superposition"), t("Entanglement"), t("Interference")];

export const waveLevelRules = () => [
  t("Split a mark between two free squares."),
  t("Split into any square, even one with a mark."),
  t("Also mix two squares, so that paths cancel."),
];

export function measuringStatus(wave: WaveView, isFriends: boolean) {
  return {
    headline: t("Measurement"),
    detail: sentences(
      wave.squares.some(isFree) ? t("Every board holds a line.") : t("No square is free."),
      isFriends
        ? t("Your friend's device measures the board.")
        : t("Chance picks one of {boards} boards.", { boards: countText(wave.boards.length) }),
    ),
  };
}

interface Picking {
  view: GameView;
  picked: number | undefined;
  wavePreview: WavePreview | undefined;
}

/** What the person can do now, or what the square under the pointer would do. */
export function waveInstruction({ view, picked, wavePreview }: Picking, wave: WaveView): string {
  if (wavePreview) return previewText(wavePreview);
  const free = wave.squares.flatMap((odds, at) => (isFree(odds) ? at + 1 : []));
  const canMix = wave.mayMix && wave.squares.length - free.length > 1;
  if (view.setup.level === 1 && free.length === 1)
    return t("Only square {square} is free. Pick it, and press Place.", { square: free.join() });
  const odds = picked === undefined ? undefined : wave.squares[picked - 1];
  if (picked !== undefined && odds) {
    if (isFree(odds)) return t("Pick a second square to split your mark, or press Place.");
    return canMix
      ? t("Pick a free square to split, or a marked one to mix.")
      : t("Pick a free square to split your mark.");
  }
  const { lastTurn } = view;
  if (lastTurn && isMix(lastTurn))
    return sentences(cancelledText(wave), t("Now split or place your mark."));
  const measured = lastTurn?.byChance && t("The measurement left one board.");
  if (canMix) return sentences(measured, t("Split or place your mark. You may mix first."));
  return measured
    ? sentences(measured, t("Now split or place your mark."))
    : t("Pick two squares to split your mark, or one to place it whole.");
}

function previewText({ kind, boards, cancelled, measures }: WavePreview): string {
  const what =
    kind === "mix"
      ? sentences(
          !measures && t("A mix: it places no mark, and costs no turn."),
          cancelsText(cancelled),
        )
      : plural("A split: it leaves {count} board.", "A split: it leaves {count} boards.", {
          count: boards,
        });
  return sentences(what, measures && t("A measurement follows."));
}

function cancelsText(count: number): string | undefined {
  if (count === 0) return undefined;
  return plural("It cancels {count} board.", "It cancels {count} boards.", { count });
}

/** What the latest mix cancelled, if anything. */
export function cancelledText({ mixed }: WaveView): string | undefined {
  const count = mixed.filter(({ term }) => term.chance === 0).length;
  if (count === 0) return undefined;
  return plural("The mix cancelled {count} board.", "The mix cancelled {count} boards.", { count });
}

export function isMix({ mark, action }: Pick<TurnView, "mark" | "action">): boolean {
  return !mark && !action.startsWith("@");
}

/** Whether no board has a mark in a square. */
export function isFree({ X, O }: Chances): boolean {
  return X + O === 0;
}

/** "X in 1, 5; O in 9" for a board such as `X---X---O`. */
export function boardText(board: string): string {
  const placesOf = (player: string) =>
    [...board].flatMap((mark, at) => (mark === player ? at + 1 : [])).join(", ");
  const present = ["X", "O"].filter((player) => board.includes(player));
  const parts = present.map((mark) => t("{mark} in {square}", { mark, square: placesOf(mark) }));
  return parts.join("; ") || t("empty|a square");
}

/** A mix, a split or a measurement in full, for someone who can't see the board. */
export function waveTurnText(
  turn: Pick<TurnView, "player" | "action" | "mark" | "byChance">,
  roles: Roles,
): string {
  const { player, action } = turn;
  if (turn.byChance)
    return t("The measurement found {marks}.", { marks: boardText(action.slice(1)) });
  const [first = 0, second = 0] = squaresOf(action);
  const values = { player, first, second };
  if (isMix(turn)) {
    return {
      side: t("{player} mixed squares {first} and {second}.", values),
      you: t("You mixed squares {first} and {second}.", values),
      bot: t("The bot mixed squares {first} and {second}.", values),
      friend: t("Your friend mixed squares {first} and {second}.", values),
    }[roles[player]];
  }
  return {
    side: t("{player} split a mark between squares {first} and {second}.", values),
    you: t("You split a mark between squares {first} and {second}.", values),
    bot: t("The bot split a mark between squares {first} and {second}.", values),
    friend: t("Your friend split a mark between squares {first} and {second}.", values),
  }[roles[player]];
}

export function waveCredit(): string {
  return t("The wave game builds on Quantum TiqTaqToe, by Evert van Nieuwenburg.");
}
