import { tallyOf } from "../model/score";
import { otherSide, ownSide } from "../model/seats";
import type { Tab } from "../model/tab";
import { pointsText } from "../text/names";

const NAMES = { here: ["X", "O"], bot: ["You", "Bot"], link: ["You", "Friend"] } as const;

export function Scoreboard({ tab: { profile, cursor, seating } }: { tab: Tab }) {
  const { archive, scoreboard } = profile;
  const { opponent } = seating.value;
  const { first, second, draws } = tallyOf(archive.games.value, scoreboard.value, opponent);
  const side = ownSide(cursor.game.value.seats);
  const entries = [
    { name: NAMES[opponent][0], look: side, points: first },
    { name: NAMES[opponent][1], look: otherSide(side), points: second },
    { name: "Draws", look: undefined, points: draws },
  ];
  return (
    <section aria-label="Score" aria-busy={!archive.complete.value}>
      <dl class="scoreboard">
        {entries.map(({ name, look, points }) => (
          <div key={name} class={look}>
            <dt>{name}</dt> <dd>{archive.complete.value ? pointsText(points) : "–"}</dd>{" "}
          </div>
        ))}
      </dl>
    </section>
  );
}
