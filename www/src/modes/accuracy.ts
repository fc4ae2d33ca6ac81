import type { Summary } from "../generated/engine";
import type { Accuracy, Answer } from "../generated/library";
import { checksum } from "../model/link";
import type { Profile } from "../model/profile";
import { ownSide, rivalOf } from "../model/seats";
import type { Thinker } from "../platform/worker/thinker";

/** How many of the latest games are reviewed. One on a large board takes seconds. */
const MAX_GAMES = 20;

export interface MeasuredGame {
  game: Summary;
  /** None until the game has been reviewed. */
  accuracy: Accuracy | undefined;
}

function keyOf({ seats, record }: Summary): string {
  return checksum(ownSide(seats) + record);
}

/** The person's latest games against the bot or a friend, oldest first. */
export function measuredGames({ games, accuracies }: Profile): MeasuredGame[] {
  return (games.summaries.value ?? [])
    .filter(({ scored, result, seats }) => scored && result && rivalOf(seats).kind !== "here")
    .sort((a, b) => (a.result?.at ?? 0) - (b.result?.at ?? 0))
    .slice(-MAX_GAMES)
    .map((game) => ({ game, accuracy: accuracies.value[keyOf(game)] }));
}

/** Reviews a game, and keeps its accuracy for as long as it is listed. Returns a function that stops. */
export function measure(
  thinker: Thinker,
  profile: Profile,
  game: Summary,
  onError: (message: string) => void,
): () => void {
  const onAnswer = (answer: Answer) => {
    if (answer.kind !== "review") return;
    const listed = measuredGames(profile).map((each) => keyOf(each.game));
    profile.accuracies.update((known) => ({
      ...Object.fromEntries(Object.entries(known).filter(([key]) => listed.includes(key))),
      [keyOf(game)]: answer.accuracy[ownSide(game.seats)],
    }));
  };
  return thinker.ask(game.record, { kind: "review" }, { onAnswer, onError }, Infinity);
}
