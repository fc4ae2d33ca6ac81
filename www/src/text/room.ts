// The words of rooms that are not part of one screen. A name is never part of a sentence.

import { t } from "./language";

export const roomFaults = () => ({
  arenaOn: t("Nothing can be sent while an arena is on."),
  longPosition: t("This position has too many moves to be sent to a room."),
  cutLink: t("The room's link is incomplete. Scan its QR code, or ask for the link again."),
  damaged: t("What this browser has stored of the room is damaged."),
  noRoom: t("You are not in a room. Scan its QR code, or open its link."),
  isHosting: t("This tab runs a room. To join one, open its link in another tab."),
  elsewhere: t("The room is open in another tab."),
  unsaved: t(
    "This browser's storage is full or off, so a reload would lose the room. Keep this tab open.",
  ),
});

export const roomNames = () => ({
  removed: t("Removed|in place of the name of someone who was removed from a room"),
  playing: t("playing|a game that has not ended"),
});

export const resultColumns = () => [
  t("Rank"),
  t("Name"),
  t("Points"),
  t("Games|a column that counts the games played"),
  t("Won"),
  t("Drawn"),
  t("Lost"),
];

export const doorTexts = () => ({
  open: t("Waiting for the host to let you in…"),
  locked: t("The room is locked. You get in if the host unlocks it."),
  full: t("The room is full."),
  closed: t("The host has closed the room."),
});

export const exitTexts = () => ({
  removed: t("The host has removed you from the room."),
  closed: t("The host has closed the room."),
  left: t("You have left the room."),
});

export const connectionTexts = () => ({
  throttled: t("A relay is limiting the class, so moves and answers come late."),
  wayOut: t(
    "Public relays take only a few messages a minute from one school. For a class, run “qttt serve --lan” on this computer, and open the room at the address that it prints.",
  ),
  memberThrottled: t("The relay is busy. What you do is sent as soon as it allows."),
  paused: t("Waiting for the host. Meanwhile the clocks stand still."),
  retrying: t("Nothing is lost, and it keeps trying."),
});
