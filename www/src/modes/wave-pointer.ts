import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Spot, WaveHints } from "../board/state";
import type { Game, GameView, WavePreview } from "../generated/engine";

/** Where the pointer or the keyboard is on a wave board, and what the engine says would follow. */
export class WavePointer {
  private readonly spot = signal<Spot | undefined>(undefined);

  /** What each square would do as the second pick. */
  private readonly options = computed(() => {
    const [{ wave }, picked] = [this.view.value, this.picked.value];
    if (!wave || picked === undefined) return [];
    return wave.squares.map((_, index): WavePreview | undefined => {
      const target = this.game().target(index + 1, picked);
      return target.kind === "play" ? target.wave : undefined;
    });
  });

  /** The pointer rests on the picked square after the pick, which is no wish to see a single mark. */
  private readonly second = computed(() => {
    const square = this.spot.value?.square;
    return square === this.picked.value ? undefined : square;
  });

  /** The uncertain mark that is pointed at. O fills a square from the top, and X from the bottom. */
  private readonly supposed = computed<WaveHints["supposed"]>(() => {
    const spot = this.picked.value === undefined ? this.spot.value : undefined;
    const odds = spot && this.view.value.wave?.squares[spot.square - 1];
    if (!spot || !odds) return undefined;
    const player = odds.O > 0 && (spot.half === "top" || odds.X === 0) ? "O" : "X";
    if (odds[player] === 0 || odds[player] === 1) return undefined;
    return { player, square: spot.square, ...this.game().waveOdds(player, spot.square) };
  });

  readonly hints = computed<WaveHints>(() => ({
    options: this.options.value,
    preview: this.options.value[(this.second.value ?? 0) - 1],
    supposed: this.supposed.value,
  }));

  constructor(
    private readonly view: ReadonlySignal<GameView>,
    private readonly picked: ReadonlySignal<number | undefined>,
    private readonly game: () => Game,
  ) {}

  moveTo(spot: Spot | undefined): void {
    const before = this.spot.peek();
    if (spot?.square !== before?.square || spot?.half !== before?.half) this.spot.value = spot;
  }
}
