import type { BoardState } from "../modes/board-state";
import { t } from "../text/language";
import { lessonFor, type Topic } from "../text/topics";

/** After so many finished games, the lesson waits until it is asked for. */
const GAMES_TO_LEARN = 3;

/** The topic of the moment is open. Once the game has begun, the others are a press away. */
export function Lesson({ board, finished }: { board: BoardState; finished: number }) {
  const view = board.view.value;
  const { topics, current } = lessonFor(view, board.picked.value);
  if (finished >= GAMES_TO_LEARN) {
    return (
      <details class="lesson-folded">
        <summary>{t("How to play")}</summary>
        <Topics topics={topics} current={current} />
      </details>
    );
  }
  if (view.played > 0) return <Topics topics={topics} current={current} />;
  return (
    <section class="lesson" aria-label={t("Lesson")}>
      <div class="topic" aria-current="true">
        <header>
          <Heading topic={current} />
        </header>
        <p>{current.text}</p>
      </div>
    </section>
  );
}

function Topics({ topics, current }: { topics: Topic[]; current: Topic }) {
  return (
    <section key={current.title} class="lesson" aria-label={t("Lesson")}>
      {topics.map((topic) => (
        <details
          key={topic.title}
          class="topic"
          open={topic === current}
          aria-current={topic === current}
        >
          <summary>
            <Heading topic={topic} />
          </summary>
          <p>{topic.text}</p>
        </details>
      ))}
    </section>
  );
}

function Heading({ topic }: { topic: Topic }) {
  return (
    <>
      <svg viewBox="0 0 44 44" aria-hidden="true">
        <path d={topic.path} />
        {topic.dots.split(" ").map((dot) => (
          <circle key={dot} transform={`translate(${dot})`} r={4} />
        ))}
      </svg>
      <h2>{topic.title}</h2>
    </>
  );
}
