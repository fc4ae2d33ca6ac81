// The words of live play. A name is never part of a sentence, so that it can't pose as one.

import { plural, t } from "./language";
import { gameName } from "./names";

export const liveFaults = () => ({
  damaged: t("The invitation is incomplete. Ask your friend to send it again."),
  tooLarge: (squares: number) =>
    t(
      "A live game has at most {squares} squares, as on 20×20. Larger boards can be played by link.",
      { squares },
    ),
  noRelays: t("A live game needs a relay, and none is named."),
  manyRelays: (most: number) => t("A live game uses at most {most} relays.", { most }),
  badRelay: (text: string) =>
    t('"{text}" is not a relay\'s address, which starts with wss:// or ws://.', { text }),
  keysDamaged: t("This game's keys are damaged, so it can't go on live."),
});

export const liveNews = () => ({
  seatTaken: t("The seat is already taken, so you are watching."),
  takenBack: t("The takeback is agreed."),
  byLinks: t("This game now goes by links. Send one after each of your moves."),
  elsewhere: t("A friend is waiting for you in a live game. It is in Games."),
});

export const whereaboutsTexts = () => ({
  connecting: t("Connecting…"),
  down: t("Not connected"),
  resting: t("The game is over"),
  watching: t("Watching live"),
  inviting: t("Waiting for a friend"),
  claiming: t("Waiting for your friend to confirm"),
  here: t("Your friend is here"),
  away: t("Your friend is away"),
});

export const deliveries = () => ({
  unsent: t("Not sent yet"),
  posted: t("Sent"),
  delivered: t("Delivered"),
});

export const strandedTexts = () => ({
  playing: t("No relay is taking this game. Your moves are kept, and go out once one does."),
  watching: t("No relay can be reached, so the game may have gone further."),
});

export const offerTexts = () => ({
  draw: {
    make: t("Offer draw"),
    made: t("You have offered a draw."),
    received: t("Your friend offers a draw."),
    declined: t("Your friend declined the draw."),
  },
  takeback: {
    make: t("Ask for takeback"),
    made: t("You have asked for a takeback."),
    received: t("Your friend asks to take back their last move."),
    declined: t("Your friend declined the takeback."),
  },
});

export const rematchTexts = () => ({
  made: t("You have offered a rematch, with sides swapped."),
  received: t("Your friend offers a rematch."),
});

export const relayStates = () => ({
  connecting: t("connecting|a relay"),
  listening: t("connected|a relay"),
  accepted: t("accepted the game"),
  refused: t("refused the game"),
  unreachable: t("does not answer"),
  insecure: t("blocked: an HTTPS page needs wss://"),
});

export const invitingTexts = () => ({
  link: t(
    "Send this link, or let your friend scan it. The first to open it plays, and others watch.",
  ),
  code: t("Send this code. Your friend pastes it under Share in their own copy of the game."),
  full: t("Both seats are taken. Whoever opens this watches."),
  copied: t("Copied. Now send it."),
  shared: t("Sent."),
  refused: t("The browser refused to copy. It is selected, for you to copy."),
  kept: t("This makes another game. The invitation that you have sent stays open, in Games."),
});

export const privacyText = () =>
  t(
    "Moves travel through relays that other people run. A relay sees your IP address, and when and how much you send. It can't read the moves or the names: only those who have the link can.",
  );

export function turnTitle(count: number): string {
  if (count === 0) return gameName();
  return `${plural("Your turn", "Your turn in {count} games", { count })} · ${gameName()}`;
}
