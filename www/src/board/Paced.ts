import { Component, type ComponentChildren } from "preact";
import { afterDrawing } from "../platform/drawing";

/** How much is drawn at a time, in plain squares of a large board. All of 3x3 fits in one go. */
const BUDGET = 800;

let spent = 0;
const waiting = new Set<Pick<Component, "setState">>();

function drawWaiting(): void {
  const parts = [...waiting];
  waiting.clear();
  for (const part of parts) part.setState({});
}

/**
 * A part of the board that is redrawn only when it has changed. When much changes at once, the
 * parts take turns over a few frames, so that the page goes on taking input.
 */
export abstract class Paced<Props> extends Component<Props> {
  private drawn: Props | undefined;

  /** What drawing these would cost, or 0 if they look as those do that are drawn. */
  protected abstract cost(next: Props, drawn: Props | undefined): number;
  protected abstract draw(props: Props): ComponentChildren;
  /** Holds its place until it is first drawn. */
  protected placeholder(): ComponentChildren {
    return null;
  }

  override shouldComponentUpdate(next: Props): boolean {
    return !this.drawn || this.takeTurn(next);
  }

  override componentWillUnmount(): void {
    waiting.delete(this);
  }

  override render(): ComponentChildren {
    const { props } = this;
    if (!this.drawn && !this.takeTurn(props)) return this.placeholder();
    this.drawn = props;
    return this.draw(props);
  }

  private takeTurn(next: Props): boolean {
    const cost = this.cost(next, this.drawn);
    if (cost === 0) return false;
    if (spent >= BUDGET) {
      if (waiting.size === 0) requestAnimationFrame(() => afterDrawing(drawWaiting));
      waiting.add(this);
      return false;
    }
    if (spent === 0) queueMicrotask(() => (spent = 0));
    spent += cost;
    return true;
  }
}
