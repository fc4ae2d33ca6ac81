import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { WaveView } from "../../generated/engine";
import type { BoardState } from "../../modes/board-state";
import { countText, t } from "../../text/language";
import { boardsText, chanceText } from "../../text/wave";
import { IconButton } from "../IconButton";
import { Spectrum } from "./Spectrum";
import { type Listed, Term } from "./Term";

/** Only a page is drawn, so 1,680 boards cost little more than a dozen. */
const PAGE_LENGTH = 12;
/** Up to this many are drawn large. */
const FEW = 2;

/** The boards of the superposition, each with its chance and its amplitude. */
export function Boards({ board }: { board: BoardState }) {
  const { wave, record } = board.view.value;
  return wave ? <Pages key={record} board={board} wave={wave} /> : null;
}

function Pages({ board, wave }: { board: BoardState; wave: WaveView }) {
  const page = useSignal(0);
  const listed = useMemo(() => listedOf(wave), [wave]);
  const likeliest = Math.max(
    ...listed.map(({ term, before = 0 }) => Math.max(term.chance, before)),
  );
  const start = page.value * PAGE_LENGTH;
  const shown = listed.slice(start, start + PAGE_LENGTH);
  const { supposed } = board.wavePointer.hints.value;
  const candidate = board.draw.candidate.value;
  const isRuledOut = (text: string) =>
    supposed ? text[supposed.square - 1] !== supposed.player : !!candidate && text !== candidate;
  const { X, O } = wave.wins;
  const cancelled = listed.length - wave.boards.length;
  return (
    <section class="boards" aria-label={t("Boards of the superposition")}>
      <header>
        <h2>
          {cancelled > 0
            ? t("{boards} left, {cancelled} cancelled|boards is a text such as '2 boards'", {
                boards: boardsText(wave.boards.length),
                cancelled: countText(cancelled),
              })
            : boardsText(wave.boards.length)}
        </h2>
        {wave.boards.length > 1 && X + O > 0 && (
          <p class="aside">
            {t("Wins if measured now: X {x}, O {o}", { x: chanceText(X), o: chanceText(O) })}
          </p>
        )}
      </header>
      {listed.length > PAGE_LENGTH && (
        <div class="term-pages">
          <IconButton
            icon="previous"
            repeats
            label={t("Likelier boards")}
            enabled={start > 0}
            onClick={() => page.value--}
          />
          <Spectrum listed={listed} start={start} length={shown.length} />
          <span class="aside">
            {countText(start + 1)}–{countText(start + shown.length)}
          </span>
          <IconButton
            icon="next"
            repeats
            label={t("More boards")}
            enabled={start + PAGE_LENGTH < listed.length}
            onClick={() => page.value++}
          />
        </div>
      )}
      <ul class={listed.length <= FEW ? "terms few" : "terms"}>
        {shown.map((each) => (
          <Term
            key={each.term.board}
            listed={each}
            longest={Math.sqrt(likeliest)}
            faint={isRuledOut(each.term.board)}
          />
        ))}
      </ul>
    </section>
  );
}

/** What a mix has changed or cancelled comes first. */
function listedOf({ boards, mixed }: WaveView): Listed[] {
  const changed = new Set(mixed.map(({ term }) => term.board));
  return [...mixed, ...boards.filter(({ board }) => !changed.has(board)).map((term) => ({ term }))];
}
