// The engine refuses with a code and its data. These are the words for them.

import type { Cause, Fault } from "../generated/engine";
import { t } from "./language";

/** A refused record or link. */
export function faultText({ place, cause }: Fault): string {
  if (!place) return t("The cause: {cause}.", { cause: causeText(cause) });
  return t('"{token}" at line {line}, column {column}: {cause}.', {
    ...place,
    cause: causeText(cause),
  });
}

/** Follows a colon. */
export function causeText({ code, mark = "", number = 0, claimed = 0 }: Cause): string {
  return {
    gameOver: t("the game is over"),
    noSuchSquare: t("no such square"),
    sameSquare: t("the two squares must differ"),
    squareCollapsed: t("the square has collapsed"),
    squareTaken: t("the square is taken"),
    collapsePending: t("a loop must be collapsed first"),
    noLoop: t("there is no loop to collapse"),
    notClosingSquare: t("the closing move is not in that square"),
    needsTwoSquares: t("a quantum move needs two squares"),
    needsOneSquare: t("a classic move takes one square"),
    squareNotFree: t("the square is not free"),
    needsFreeSquares: t("at this level both squares must be free"),
    noMixes: t("neither square is free, and this level has no mixes"),
    secondMix: t("neither square is free, and a turn has only one mix"),
    measurementPending: t("a measurement must come first"),
    noMeasurement: t("no measurement is due"),
    impossibleBoard: t("that board is not in the superposition"),
    needsBoard: t("a measurement is @ and nine characters, such as @X-O-XO--X"),
    levelOutsideWave: t("a level is only for the wave game"),
    noSuchLevel: t("the levels are q1, q2 and q3"),
    boardTooSmall: t("the board is too small (its sides must be at least {number})", { number }),
    boardTooLarge: t("the board is too large (its sides may be at most {number})", { number }),
    lineTooShort: t("the line is too short (its length must be at least {number})", { number }),
    lineTooLong: t("no line of that length fits"),
    chanceInClassic: t("chance is only for quantum boards"),
    tooLong: t("the record is too long (over 1 MiB)"),
    notAMove: t("not a move"),
    notASetupPart: t('not part of a setup such as "classic 7x6 k4:"'),
    repeatedSetupPart: t("the setup gives this twice"),
    missingColon: t("a setup must end with a colon"),
    wrongPlayer: t("it is {player}'s move", { player: mark }),
    wrongNumber: t("it is move {number}", { number }),
    notOnLoop: t("that mark is not on the loop"),
    notInSquare: t("{mark} is not in square {number}", { mark, number }),
    doesNotLand: t("that mark does not land in this collapse"),
    landsElsewhere: t("{mark} lands in square {number}, not {claimed}", { mark, number, claimed }),
    afterResult: t("nothing may follow the result"),
    nothingToVary: t("a variation must follow the move that it replaces"),
    emptyVariation: t("the variation is empty"),
    unclosedVariation: t("a variation is not closed"),
    noVariation: t("there is no variation to close"),
    nestedTooDeep: t("variations nest more than 100 deep"),
    anotherSetup: t("the games are on different boards"),
    brokenLink: t("the link is cut short or changed"),
    twoLinks: t("the text has two different links"),
    movesAfterLink: t("this may be a move or chat (put it on the link's line, or remove it)"),
    oneGameOrSeveral: t(
      'these lines may be one game or several (put one game on one line, or start each game with a setup such as "3x3:")',
    ),
    secondGame: t("a second game starts here"),
    sgf: t('SGF is not read (save the game as .psq, or type its moves like "h8 i9")'),
    tooManyRecords: t("the text has too many records (over 100,000)"),
    invalidUnicode: t("invalid Unicode (save the file as UTF-8)"),
    tooManySquaresForLetters: t("letters name squares only on boards of up to 26 squares"),
    tooManyColumnsForLetters: t("letters name columns only on boards of up to 26 columns"),
    other: t("this can't be read"),
  }[code];
}
