import type { BoardState } from "../modes/board-state";
import { t } from "../text/language";
import { lessonFor } from "../text/topics";

/** The topic of the moment is open, and the others are a press away. */
export function Lesson({ board }: { board: BoardState }) {
  const { topics, current } = lessonFor(board.view.value, board.picked.value);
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
            <svg viewBox="0 0 44 44" aria-hidden="true">
              <path d={topic.path} />
              {topic.dots.split(" ").map((dot) => (
                <circle key={dot} transform={`translate(${dot})`} r={4} />
              ))}
            </svg>
            <h2>{topic.title}</h2>
          </summary>
          <p>{topic.text}</p>
        </details>
      ))}
    </section>
  );
}
