import { type Mark, type Player, treeTable } from "../generated/engine";
import { actionsOf, extended, hasChance, type Line, setupOf } from "./line";

/** A turn in a tree. The first that has a given parent is the main one. */
export interface TreeNode {
  index: number;
  /** The index of the turn before it, or -1. */
  parent: number;
  player: Player;
  action: string;
  /** The mark that a move made. A collapse makes none. */
  mark: Mark | undefined;
  /** Whether it is a collapse that a coin picked, and so nobody's decision. */
  flipped: boolean;
  /** The number of variations that it lies in. */
  nesting: number;
  opensVariation: boolean;
  children: TreeNode[];
}

/** The way around a tree of actions. The engine reads and edits the tree itself. */
export class Outline {
  /** In the order of the tree's text. */
  readonly nodes: TreeNode[] = [];
  readonly mainLine: Line;
  private readonly firstMoves: TreeNode[] = [];
  private found: { line: Line; path: TreeNode[] | undefined } | undefined;

  private static latest: Outline | undefined;

  /** A bad tree throws. One move asks for the same outline several times, so the last is kept. */
  static of(tree: string): Outline {
    if (Outline.latest?.tree !== tree) Outline.latest = new Outline(tree);
    return Outline.latest;
  }

  private constructor(private readonly tree: string) {
    const [table, chance] = [treeTable(tree), hasChance(tree)];
    actionsOf(tree.replace(/[()]/g, "")).forEach((action, index) => {
      const column = (at: number) => table[5 * index + at] ?? 0;
      const player = column(3) ? "X" : "O";
      const node: TreeNode = {
        index,
        parent: column(0) - 1,
        player,
        action,
        mark: column(4) ? { player, subscript: column(4) } : undefined,
        flipped: chance && !column(4),
        nesting: column(1),
        opensVariation: column(2) === 1,
        children: [],
      };
      this.nodes.push(node);
      (this.nodes[node.parent]?.children ?? this.firstMoves).push(node);
    });
    this.mainLine = this.endOf(setupOf(tree));
  }

  has(line: Line): boolean {
    return this.find(line) !== undefined;
  }

  /** The nodes of a line, or none if it is not in the tree. */
  path(line: Line): readonly TreeNode[] {
    return this.find(line) ?? [];
  }

  /** The line that ends in a node. For -1, that is the empty board. */
  lineTo(index: number): Line {
    const actions: string[] = [];
    for (let node = this.nodes[index]; node; node = this.nodes[node.parent])
      actions.push(node.action);
    return extended(setupOf(this.tree), actions.reverse());
  }

  /** The nodes that may come straight after a line. */
  continuations(line: Line): readonly TreeNode[] {
    const path = this.find(line);
    return path ? (path.at(-1)?.children ?? this.firstMoves) : [];
  }

  /** The nodes that follow a line, always by the main continuation. */
  after(line: Line): TreeNode[] {
    const nodes: TreeNode[] = [];
    for (let node = this.continuations(line)[0]; node; node = node.children[0]) nodes.push(node);
    return nodes;
  }

  endOf(line: Line): Line {
    const actions = this.after(line).map(({ action }) => action);
    return extended(line, actions);
  }

  private find(line: Line): TreeNode[] | undefined {
    if (this.found?.line !== line) this.found = { line, path: this.walk(line) };
    return this.found.path;
  }

  private walk(line: Line): TreeNode[] | undefined {
    if (setupOf(line) !== setupOf(this.tree)) return undefined;
    const path: TreeNode[] = [];
    for (const action of actionsOf(line)) {
      const next = (path.at(-1)?.children ?? this.firstMoves).find(
        (node) => node.action === action,
      );
      if (!next) return undefined;
      path.push(next);
    }
    return path;
  }
}
