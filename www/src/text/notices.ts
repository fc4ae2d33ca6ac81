import type { Player, Summary } from "../generated/engine";
import { sentences, t } from "./language";

export const notices = () => ({
  badLink: (cause: string) => sentences(t("This link can't be opened."), cause),
  noSuchPuzzle: (id: string) => t('There is no puzzle "{id}".', { id }),
  notChanged: (cause: string) => sentences(t("The game is left as it was."), cause),
  botFailed: (cause: string) => t("The bot could not move: {cause}", { cause }),
  analysisFailed: (cause: string) => t("The analysis failed: {cause}", { cause }),
  reviewFailed: (cause: string) => t("The review failed: {cause}", { cause }),
  variationDeleted: t("The variation is deleted."),
  gameDeleted: t("The game is deleted."),
  seatDeleted: t("The game is deleted, and your seat with it. Your friend is not told."),
  stayLive: t("Stay live"),
  acceptAnyway: t("Accept it anyway"),
  cutInvitation: t("The invitation is incomplete. Ask your friend to send it again."),
  gameGone: t("The game that was here has been deleted."),
  scoreboardReset: t("The scoreboard is back at 0. Your games and results are all kept."),
  openingLive: t("Opening the live game…"),
  notLoaded: (file: string) =>
    t("Part of the game ({file}) did not load. Check your connection.", { file }),
  updatedMeanwhile: t("The game has been updated since you opened it. Reload the page."),
  notRead: t("That game could not be read from this browser's storage."),
  storageSlow: t("Waiting for this browser's storage…"),
  notReading: t(
    "This browser will not open your saved games. You can play, but it is not saving your games, and scores are unknown.",
  ),
  notSaving: t(
    "This browser is not saving your games: its storage is full or off. Export them from Games.",
  ),
  settingsNotSaved: t("This browser is not saving your settings: its storage is full or off."),
});

/** What is said when a friend's link is not simply their next turn. */
export const linkNews = () => ({
  old: t("That is an old link. Your game has gone further, and this is where it stands."),
  forFriend: t("That link is the one for your friend. Send it, and open the one that comes back."),
  contradicts: t("That link disagrees with your copy of the game, so it is kept as a variation."),
  replaces: t(
    "That link disagrees with your copy of the game, and its moves stand. Yours are kept as a variation.",
  ),
  endingsCrossed: t("The game ended in two ways at once. This is the result for you both."),
  otherSide: t(
    "That link is for the other side. If that side is yours, delete this game in Games and open the link again.",
  ),
  plain: t(
    "That link was not made by Send your move. If it is your friend's turn, press Play on from here.",
  ),
  leftLive: t("Your friend has gone over to links. From now on, send each of your moves."),
  onlyCopy: t(
    "This is only a copy of the position, for two players here. The game itself is on another device, and moves made here reach nobody.",
  ),
  tooLate: t("The game had already ended when that move arrived."),
  playedElsewhere: t(
    "That link also holds moves for your side that were not made in this browser.",
  ),
});

export type LinkNews = keyof ReturnType<typeof linkNews>;

/** Why a friend's link or message is refused. */
export const coinFaults = () => ({
  false: t("Your friend's move is refused: it holds a flip that is not how the coin fell."),
  unchecked: t(
    "Your friend's move holds a flip that this browser can't check, or goes back on one. Accept it only if you played it in another browser, or trust them.",
  ),
});

/** What a friend by link is to be sent. */
export function toSendText({ played, result }: Summary, side: Player): string {
  if (!result) return played === 0 ? t("Send the invitation") : t("Send your move");
  const hasResigned =
    result.by === "bothResigning" || (result.by === "resignation" && result.winner !== side);
  if (hasResigned) return t("Send your resignation");
  return result.by === "play" ? t("Send your move") : t("Send the result");
}

export const sendingTexts = () => ({
  youAre: (side: Player) => t("You are {side}.", { side }),
  shared: t("Sent. Open your friend's reply to go on."),
  copied: t("The link is copied. Send it to your friend, and open their reply."),
  copiedText: t(
    "The text is copied. Your friend pastes it under Share, and so do you with the reply.",
  ),
  refused: t("The browser refused to copy. Copy this yourself, and send it to your friend."),
});
