import { cleanName, MAX_NAME } from "../seats/live/message";
import { friendsName } from "../text/games";

/** Stars, whose names need no translation. */
const STARS =
  `Vega Sirius Rigel Altair Deneb Polaris Antares Capella Spica Castor Pollux Mira Regulus
  Canopus Arcturus Procyon Aldebaran Bellatrix Mizar Alcor Algol Electra Maia Merope Atlas Alcyone
  Hadar Mimosa Shaula Alnilam Saiph Mintaka Naos Nunki Hamal Kochab Izar Menkar Markab Sabik`.split(
    /\s+/,
  );

/** A name that nobody has, picked by a member's key. */
export function generatedName(key: string, taken: readonly string[]): string {
  const free = STARS.filter((star) => !isTaken(star, taken));
  const choice = free.length > 0 ? free : STARS;
  return numbered(choice[Number.parseInt(key.slice(0, 6), 16) % choice.length] as string, taken);
}

/** A wished-for name, numbered if someone has it. None, if it is blank or would pass for the bot's. */
export function grantedName(wish: string, taken: readonly string[]): string | undefined {
  const name = friendsName(cleanName(wish));
  return name && /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? numbered(name, taken) : undefined;
}

function numbered(name: string, taken: readonly string[]): string {
  const stem = [...name].slice(0, MAX_NAME - 6).join("");
  let candidate = name;
  for (let number = 2; isTaken(candidate, taken); number++) candidate = `${stem} (${number})`;
  return candidate;
}

const ALIKE = new Intl.Collator("en", { sensitivity: "base" });

function isTaken(name: string, taken: readonly string[]): boolean {
  return taken.some((other) => ALIKE.compare(name, other) === 0);
}
