import { type TreeNode, treeNodes } from "../generated/engine";
import { actionsOf, extended, type Line, setupOf } from "./line";

/** Stands for the empty board, which has no node. */
const ROOT = -1;

/** The way around a tree of actions. The engine reads and edits the tree itself. */
export class Outline {
  /** In the order of the tree's text. */
  readonly nodes: readonly TreeNode[];
  readonly mainLine: Line;
  private readonly children = new Map<number, number[]>();

  private static latest: Outline | undefined;

  /** A bad tree throws. One move asks for the same outline several times, so the last is kept. */
  static of(tree: string): Outline {
    if (Outline.latest?.tree !== tree) Outline.latest = new Outline(tree);
    return Outline.latest;
  }

  private constructor(private readonly tree: string) {
    this.nodes = treeNodes(tree);
    this.nodes.forEach(({ parent = ROOT }, index) => {
      const siblings = this.children.get(parent);
      if (siblings) siblings.push(index);
      else this.children.set(parent, [index]);
    });
    this.mainLine = this.endOf(setupOf(tree));
  }

  has(line: Line): boolean {
    return this.indexOf(line) !== undefined;
  }

  /** The index of a line's last node: -1 for the empty board, and none if it is not in the tree. */
  indexOf(line: Line): number | undefined {
    let index = setupOf(line) === setupOf(this.tree) ? ROOT : undefined;
    for (const action of actionsOf(line)) {
      if (index === undefined) break;
      index = this.children.get(index)?.find((child) => this.nodes[child]?.action === action);
    }
    return index;
  }

  /** The nodes of a line. */
  path(line: Line): TreeNode[] {
    return this.pathTo(this.indexOf(line) ?? ROOT);
  }

  lineTo(index: number): Line {
    const actions = this.pathTo(index).map(({ action }) => action);
    return extended(setupOf(this.tree), actions);
  }

  /** The nodes that follow a line, always by the main continuation. */
  after(line: Line): TreeNode[] {
    const nodes: TreeNode[] = [];
    for (let index = this.indexOf(line); index !== undefined; ) {
      index = this.children.get(index)?.[0];
      if (index !== undefined) nodes.push(this.nodes[index] as TreeNode);
    }
    return nodes;
  }

  /** The nodes that may come straight after a line. */
  continuations(line: Line): TreeNode[] {
    const indices = this.children.get(this.indexOf(line) ?? Number.NaN) ?? [];
    return indices.map((index) => this.nodes[index] as TreeNode);
  }

  endOf(line: Line): Line {
    const actions = this.after(line).map(({ action }) => action);
    return extended(line, actions);
  }

  private pathTo(index: number): TreeNode[] {
    const path: TreeNode[] = [];
    for (let node = this.nodes[index]; node; node = this.nodes[node.parent ?? ROOT])
      path.push(node);
    return path.reverse();
  }
}
