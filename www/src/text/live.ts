// The words of live play. A name is never part of a sentence, so that it can't pose as one.

export const LIVE_FAULTS = {
  damaged: "The invitation is incomplete. Ask your friend to send it again",
  tooLarge: (squares: number) =>
    `A live game has at most ${squares} squares, as on 20×20. Larger boards can be played by link`,
  noRelays: "A live game needs a relay, and none is named",
  manyRelays: (most: number) => `A live game uses at most ${most} relays`,
  badRelay: (text: string) =>
    `"${text}" is not a relay's address, which starts with wss:// or ws://`,
  keysDamaged: "This game's keys are damaged, so it can't go on live.",
};

export const LIVE_NEWS = {
  seatTaken: "The seat is already taken, so you are watching.",
  takenBack: "The takeback is agreed.",
  byLinks: "This game now goes by links. Send one after each of your moves.",
  elsewhere: "A friend is waiting for you in a live game. It is in Games.",
};

export const WHEREABOUTS = {
  connecting: "Connecting…",
  down: "Not connected",
  resting: "The game is over",
  watching: "Watching live",
  inviting: "Waiting for a friend",
  claiming: "Waiting for your friend to confirm",
  here: "Your friend is here",
  away: "Your friend is away",
};

export const DELIVERIES = { unsent: "Not sent yet", posted: "Sent", delivered: "Delivered" };

export const STRANDED = {
  playing: "No relay is taking this game. Your moves are kept, and go out once one does.",
  watching: "No relay can be reached, so the game may have gone further.",
};

export const OFFERS = {
  draw: {
    make: "Offer draw",
    made: "You have offered a draw.",
    received: "Your friend offers a draw.",
    declined: "Your friend declined the draw.",
  },
  takeback: {
    make: "Ask for takeback",
    made: "You have asked for a takeback.",
    received: "Your friend asks to take back their last move.",
    declined: "Your friend declined the takeback.",
  },
};

export const REMATCH = {
  made: "You have offered a rematch, with sides swapped.",
  received: "Your friend offers a rematch.",
};

export const RELAY_STATES = {
  connecting: "connecting",
  listening: "connected",
  accepted: "accepted the game",
  refused: "refused the game",
  unreachable: "does not answer",
  insecure: "blocked: an HTTPS page needs wss://",
};

export const INVITING = {
  link: "Send this link, or let your friend scan it. The first to open it plays, and others watch.",
  code: "Send this code. Your friend pastes it under Share in their own copy of the game.",
  full: "Both seats are taken. Whoever opens this watches.",
  copied: "Copied. Now send it.",
  shared: "Sent.",
  refused: "The browser refused to copy. It is selected, for you to copy.",
  kept: "This makes another game. The invitation that you have sent stays open, in Games.",
};

export const PRIVACY =
  "Moves travel through relays that other people run. A relay sees your IP address, and when and how much you send. It can't read the moves or the names: only those who have the link can.";

export function turnTitle(games: number, title: string): string {
  return games > 1 ? `Your turn in ${games} games · ${title}` : `Your turn · ${title}`;
}
