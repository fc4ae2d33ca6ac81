// The fragments of addresses and links.

import * as v from "valibot";
import {
  linkIn as findLink,
  linkChecksum,
  readRecord,
  type Summary,
  type TurnLink,
} from "../generated/engine";
import { WordedError } from "../platform/errors";
import { type Language, languageAmong } from "../text/language";
import { notices } from "../text/notices";
import { isDistant } from "./game";
import type { Path } from "./path";
import { otherSide } from "./seats";
import { Id, parse, Side } from "./storage/schemas";

/** What a link or a record says of a game. */
export interface Link {
  /** The record with its variations. */
  tree: string;
  /** Its main line. */
  path: Path;
  id: string | undefined;
  /** Only a link made by "Send your move" has this. */
  turn: TurnLink | undefined;
}

const SmallCount = v.pipe(v.string(), v.regex(/^\d{1,9}$/), v.transform(Number));

/** The keys of the page's addresses that hold no game. */
const PAGE_KEYS = "puzzle tutorial teachers games progress invite room join joined".split(" ");

/** The `#…` part of the link in a pasted text, without the chat around it. */
export function linkIn(text: string): string | undefined {
  return findLink(text, PAGE_KEYS);
}

/** A short name for a text, the same on every device. */
export function checksum(text: string): string {
  return linkChecksum(`${new URLSearchParams({ text })}`);
}

/** Anyone may see this. The ID only lets a second tab find the game that this browser holds. */
export function gameFragment(record: string, game?: Summary): string {
  const fields = new URLSearchParams({ game: record, ...(game && { id: game.id }) });
  // Another browser can then say that it has only a copy of the position.
  return `#${fields}${game && isDistant(game) ? "&friend" : ""}`;
}

/** The address of a board on which nothing has happened. A bookmark of it opens the latest game. */
export function homeFragment(setup: Path): string {
  return `${gameFragment(setup)}&home`;
}

/** The language that a link asks for, if the page speaks it. */
export function languageOf(link: string): Language | undefined {
  return languageAmong([fieldsOf(link).get("lang")]);
}

export function inLanguage(fragment: string, language: Language | undefined): string {
  return language && !languageOf(fragment) ? `${fragment}&lang=${language}` : fragment;
}

/** The panels that a link may open. */
export const LINKED_PANELS = ["classical", "analysis"] as const;
export type LinkedPanel = (typeof LINKED_PANELS)[number];

/** A position for a class, which is nobody's game. */
export function handoutFragment(
  record: string,
  panel: LinkedPanel | undefined,
  withOdds = false,
): string {
  return `#${new URLSearchParams({ game: record, ...(panel && { panel }) })}${withOdds ? "&odds" : ""}`;
}

/** Whether an address asks for the board alone. */
export function isForEmbedding(fragment: string): boolean {
  return fieldsOf(fragment).has("embed");
}

/** What a friend by link is sent. It leaves out the keys that have their usual value. */
export function turnFragment(link: TurnLink): string {
  const fields = new URLSearchParams({
    id: link.id,
    side: link.side,
    ...(link.resigned && { resigned: otherSide(link.side) }),
    ...(link.drawAgreed && { draw: "agreed" }),
    ...(link.outOfTime && { ended: "time" }),
    ...(link.coin && { coin: link.coin }),
    ...(link.round !== undefined && { takebacks: `${link.round}` }),
    ...(link.byLinks > 1 && { switches: `${link.byLinks}` }),
    ...(link.series && { series: link.series }),
    game: link.record,
  });
  return checkedFragment(fields);
}

/** A fragment that is refused if it is cut short. Its `game` must come last. */
export function checkedFragment(fields: URLSearchParams): string {
  return `#check=${linkChecksum(`${fields}`)}&${fields}`;
}

/** The fields of a link's fragment, with their keys in lower case. Other text has none. */
export function fieldsOf(text: string): URLSearchParams {
  const fields = new URLSearchParams(/^[^\s#]*#(\S*)$/.exec(text.trim())?.[1]);
  return new URLSearchParams([...fields].map(([key, value]) => [key.toLowerCase(), value]));
}

/** Whether a link is an invitation to a live game, or asks for a new one. */
export function isForLive(link: string): boolean {
  return fieldsOf(link).has("live") || fieldsOf(link).has("invite");
}

/** Whether a fragment is meant to lead to a game, though it may be cut short before that. */
export function holdsGame(fragment: string): boolean {
  return ["game", "check"].some((key) => fieldsOf(fragment).has(key)) || isForLive(fragment);
}

/** Reads a link or a record. A bad one throws, as does a link that was cut short. */
export function readLink(text: string): Link {
  const { tree, record } = readRecord(text);
  const all = [...fieldsOf(linkIn(text) ?? "")];
  const keys = all.map(([key]) => key);
  const check = keys.indexOf("check");
  // The engine has compared the checksum, if there is one. It covers only the fields after it.
  const isChecked = check >= 0 && check < keys.indexOf("game");
  const fields = new URLSearchParams(isChecked ? all.slice(check) : all);
  const [id, side] = [parse(Id, fields.get("id")), parse(Side, fields.get("side"))];
  if (!isChecked || !id || !side) return { tree, path: record, id, turn: undefined };
  const turn = {
    id,
    side,
    record,
    // Only its sender can resign by a link.
    resigned: fields.get("resigned") === otherSide(side),
    drawAgreed: fields.has("draw"),
    outOfTime: fields.get("ended") === "time",
    coin: fields.get("coin") ?? undefined,
    round: parse(SmallCount, fields.get("takebacks")),
    byLinks: parse(SmallCount, fields.get("switches")) ?? 1,
    series: parse(Id, fields.get("series")),
  };
  return { tree, path: record, id, turn };
}

/** The same for a link to a live game, whose faults are no business of the person who was invited. */
export function readInvitedLink(link: string): Link {
  try {
    if (fieldsOf(link).has("check")) return readLink(link);
  } catch {
    // However it is damaged, the cure is the same.
  }
  throw new WordedError(() => notices().cutInvitation);
}
