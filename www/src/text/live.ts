// The words of live play. A name is never part of a sentence, so that it can't pose as one.

import type { TimeControl } from "../generated/engine";
import { plural, t } from "./language";
import { gameName } from "./names";

export const liveFaults = () => ({
  tooLarge: (squares: number) =>
    t(
      "A live game has at most {squares} squares, as on 20×20. Larger boards can be played by link.",
      { squares },
    ),
  noRelays: t("A live game needs a relay, and none is named."),
  manyRelays: (most: number) => t("A live game uses at most {most} relays.", { most }),
  badRelay: (text: string) =>
    t('"{text}" is not a relay\'s address, which starts with wss:// or ws://.', { text }),
  badClock: ({ base, increment }: TimeControl) =>
    t("A clock has 1 to {base} seconds, and adds up to {increment} a move.", { base, increment }),
  keysDamaged: t("This game's keys are damaged, so it can't go on live."),
});

export const liveNews = () => ({
  seatTaken: t("The seat is already taken, so you are watching."),
  takenBack: t("The takeback is agreed."),
  seatLost: t("Your seat has gone to someone else, so you are watching."),
  liveAgain: t("The game is live again, and needs no more links."),
  elsewhere: t("A friend is waiting for you in a live game."),
  endedElsewhere: t("A live game of yours has ended."),
  goThere: t("Go there"),
});

export const whereaboutsTexts = () => ({
  connecting: t("Connecting…"),
  down: t("Not connected"),
  waiting: t("Waiting to send"),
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

export const relayNews = () => ({
  waiting: t("The relay takes only a few moves a minute. Yours will go by itself."),
  clockCorrected: t("This device's clock seems to be wrong. The game goes on all the same."),
});

export const strandedCauses = () => ({
  offline: t("This device is offline."),
  wrongClock: t(
    "This device's clock is wrong, so the relays refuse the game. Set its date and time.",
  ),
  local: t(
    "The relay is on a local network, which this browser may be blocking. Allow it in the site's settings.",
  ),
  insecure: t("The browser blocks the relay, since this page is HTTPS and the relay is not."),
  refused: t("The relays refuse this game."),
  unreachable: t("No relay answers."),
});

export const strandedTexts = () => ({
  playing: t("Until that changes, the game goes by links: send one after each of your moves."),
  watching: t("The game may have gone further."),
  arriving: t("If this invitation was meant for you, you can play by links."),
});

export const offerTexts = () => ({
  draw: {
    make: t("Offer draw"),
    made: t("You have offered a draw."),
    received: t("Your friend offers a draw."),
    elsewhere: t("A friend offers a draw in a live game."),
    declined: t("Your friend declined the draw."),
    withdrawn: t("Your friend withdrew the offer of a draw."),
  },
  takeback: {
    make: t("Ask for takeback"),
    made: t("You have asked for a takeback."),
    received: t("Your friend asks to take back their last move."),
    elsewhere: t("A friend asks for a takeback in a live game."),
    declined: t("Your friend declined the takeback."),
    withdrawn: t("Your friend no longer asks for a takeback."),
  },
  rematch: {
    make: t("Rematch"),
    made: t("You have offered a rematch, with sides swapped."),
    received: t("Your friend offers a rematch."),
    elsewhere: t("A friend offers a rematch of a live game."),
    declined: t("Your friend declined the rematch."),
    withdrawn: t("Your friend withdrew the offer of a rematch."),
  },
});

export const claimTexts = () => ({
  soon: (time: string) =>
    t("Your friend's time seems to be up. If they stay silent, you can claim the win in {time}.", {
      time,
    }),
  due: t("Your friend has been silent well past their time."),
  failed: t("It could not be checked whether your friend has moved. Try again."),
});

export const relayStates = () => ({
  connecting: t("connecting|a relay"),
  listening: t("connected|a relay"),
  accepted: t("accepted the game"),
  waiting: t("asks us to slow down|a relay"),
  refused: t("refused the game"),
  wrongClock: t("refused this device's time|a relay"),
  unreachable: t("does not answer"),
  offline: t("out of reach while offline|a relay"),
  insecure: t("blocked: an HTTPS page needs wss://"),
  local: t("local, and blocked or switched off|a relay"),
});

export const invitingTexts = () => ({
  how: t(
    "You send one link, and see each other's moves as they are made. Where that can't be done, you send a link after each move.",
  ),
  noClockByLinks: t("This game has to go by links, and so can't have a clock."),
  link: t(
    "Send this link, or let your friend scan it. The first to open it plays, and others watch.",
  ),
  code: t("Send this code. Your friend pastes it under Share in their own copy of the game."),
  full: t("Both seats are taken. Whoever opens this watches."),
  friendBlocked: t("If your friend can't connect, you can take turns by links."),
});

export const sentTexts = () => ({
  copied: t("Copied. Now send it."),
  shared: t("Sent."),
  refused: t("The browser refused to copy. It is selected, for you to copy."),
});

export const seatTexts = () => ({
  moveLink: t("Scan this or open the link on your other device, and play on there."),
  moveCode: t("Paste this code under Share on your other device, and play on there."),
  keepPrivate: t("Keep it to yourself: whoever has it can play as you."),
  handOut: t(
    "Do this if your friend has lost the game on their device, or if someone else took their seat. Whoever has the seat now will only watch. The moves so far stand.",
  ),
});

export const privacyText = () =>
  t(
    "Moves travel through relays that other people run. A relay sees your IP address, and when and how much you send. It can't read the moves or the names: only those who have the link can.",
  );

export function turnTitle(count: number): string {
  if (count === 0) return gameName();
  return `${plural("Your turn", "Your turn in {count} games", { count })} · ${gameName()}`;
}
