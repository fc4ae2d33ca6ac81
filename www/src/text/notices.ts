import type { Player } from "../generated/engine";

export const NOTICES = {
  badLink: (cause: string) => `This link can't be opened. ${cause}.`,
  noSuchPuzzle: (id: string) => `There is no puzzle "${id}"`,
  notChanged: (cause: string) => `The game is left as it was: ${cause}.`,
  botFailed: (cause: string) => `The bot could not move: ${cause}`,
  analysisFailed: (cause: string) => `The analysis failed: ${cause}`,
  reviewFailed: (cause: string) => `The review failed: ${cause}`,
  variationDeleted: "The variation is deleted.",
  gameDeleted: "The game is deleted.",
  seatDeleted: "The game is deleted, and your seat with it. Your friend is not told.",
  stayLive: "Stay live",
  gameGone: "The game that was here has been deleted.",
  scoreboardReset: "The scoreboard is back at 0. Your games and results are all kept.",
  openingLive: "Opening the live game…",
  notLoaded: (file: string) => `Part of the game (${file}) did not load. Check your connection.`,
  updatedMeanwhile: "The game has been updated since you opened it. Reload the page.",
  notSaving:
    "This browser is not saving your games: its storage is full or off. Export them from Games.",
};

/** What is said when a friend's link is not simply their next turn. */
export const LINK_NEWS = {
  old: "That is an old link. Your game has gone further, and this is where it stands.",
  forFriend: "That link is the one for your friend. Send it, and open the one that comes back.",
  contradicts:
    "That link disagrees with your copy of the game, so it is kept as a variation. Play on from here to accept it.",
  contradictsFinished:
    "That link disagrees with your copy of the game, which is over. It is kept as a variation.",
  otherSide:
    "That link is for the other side. If that side is yours, delete this game in Games and open the link again.",
  plain:
    "That link was not made by Send your move. If it is your friend's turn, press Play on from here.",
  leftLive: "Your friend has gone over to links. From now on, send each of your moves.",
  tooLate: "The game had already ended when that move arrived.",
  playedElsewhere: "That link also holds moves for your side that were not made in this browser.",
};

export type LinkNews = keyof typeof LINK_NEWS;

export const SENDING = {
  youAre: (side: Player) => `You are ${side}`,
  shared: "Sent. Open your friend's reply to go on.",
  copied: "The link is copied. Send it to your friend, and open their reply.",
  copiedText:
    "The text is copied. Your friend pastes it under Share, and so do you with the reply.",
  refused: "The browser refused to copy. Copy this yourself, and send it to your friend.",
};
