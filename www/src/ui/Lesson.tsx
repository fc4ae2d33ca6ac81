import type { Table } from "../modes/table";
import { lessonFor } from "../text/topics";

export function Lesson({ table }: { table: Table }) {
  const { topics, current } = lessonFor(table.view.value, table.picked.value);
  return (
    <section class="lesson" aria-label="Lesson">
      {topics.map(({ title, text, path, dots }) => (
        <article key={title} class="topic" aria-current={title === current.title}>
          <svg viewBox="0 0 44 44" aria-hidden="true">
            <path d={path} />
            {dots.split(" ").map((dot) => (
              <circle key={dot} transform={`translate(${dot})`} r={4} />
            ))}
          </svg>
          <h2>{title}</h2>
          <p>{text}</p>
        </article>
      ))}
    </section>
  );
}
