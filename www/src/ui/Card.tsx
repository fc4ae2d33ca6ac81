import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  /** Shown opposite the title. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, corner, children }: Props) {
  const titleId = useId();
  return (
    <section class="card stack guide" aria-labelledby={titleId}>
      <div class="card-head">
        <h2 id={titleId}>{title}</h2>
        {corner}
      </div>
      {children}
    </section>
  );
}
