// The fragments of addresses and links.

import { linkChecksum, linkIn, type Player, readTree } from "../generated/engine";
import { type Language, languageAmong } from "../text/language";
import { headOf } from "./game";
import type { Line } from "./line";
import { otherSide, ownSide } from "./seats";
import { type Game, Id, Side, shaped } from "./stored/format";

/** What a link or a record says of a game. */
export interface Link {
  tree: string;
  line: Line;
  id: string | undefined;
  /** The receiver's side. Only a link that was sent has one. */
  side: Player | undefined;
  /** The side that resigned, or "draw" if one was agreed. */
  end: Player | "draw" | undefined;
}

const CHECK = "#check=";

/** A short name for a text, the same on every device. */
export function checksum(text: string): string {
  return linkChecksum(`${new URLSearchParams({ text })}`);
}

/** Anyone may see this. The ID only lets a second tab find the game that this browser holds. */
export function gameFragment(record: string, id?: string): string {
  return `#${new URLSearchParams({ game: record, ...(id && { id }) })}`;
}

/** The language that a link asks for, if the page speaks it. */
export function languageOf(link: string): Language | undefined {
  return languageAmong([fieldsOf(link).get("lang")]);
}

export function inLanguage(fragment: string, language: Language | undefined): string {
  return language ? `${fragment}&lang=${language}` : fragment;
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

/** What a friend by link is sent. */
export function turnFragment(game: Game): string {
  const { by, winner } = game.result ?? {};
  const fields = new URLSearchParams({
    id: game.id,
    side: otherSide(ownSide(game.seats)),
    ...(by === "resignation" && winner && { resigned: otherSide(winner) }),
    ...(by === "agreement" && { draw: "agreed" }),
    game: headOf(game),
  });
  return checkedFragment(fields);
}

/** A fragment that is refused if it is cut short. Its `game` must come last. */
export function checkedFragment(fields: URLSearchParams): string {
  return `${CHECK}${linkChecksum(`${fields}`)}&${fields}`;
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
  return fieldsOf(fragment).has("game") || fragment.startsWith(CHECK) || isForLive(fragment);
}

/** How many lines start with a whole setup, as `qttt match --records` writes them. */
export function countOfRecords(text: string): number {
  return text.match(/^(quantum|classic) [^:\n]{1,30}:/gm)?.length ?? 0;
}

/** Reads a link or a record. A bad one throws, as does a link that was cut short. */
export function readLink(text: string): Link {
  const { tree, record } = readTree(text);
  const fields = fieldsOf(linkIn(text) ?? "");
  const id = shaped(Id, fields.get("id"));
  // The engine has compared the checksum, if there is one.
  const sent = id && [...fields.keys()][0] === "check";
  const end = fields.has("draw") ? "draw" : shaped(Side, fields.get("resigned"));
  return { tree, line: record, id, side: sent ? shaped(Side, fields.get("side")) : undefined, end };
}
