/** Strokes in a box of 24 by 24. */
export const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  menu: "M4 6h16M4 12h16M4 18h16",
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  rematch: "M4 11V9a3 3 0 0 1 3-3h12m-3-3 3 3-3 3M20 13v2a3 3 0 0 1-3 3H5m3 3-3-3 3-3",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  more: "M4 12a1 1 0 1 0 0-.1M11 12a1 1 0 1 0 0-.1M18 12a1 1 0 1 0 0-.1",
  open: "M14 4h6v6m0-6-9 9M10 6H5v13h13v-5",
  won: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4M12 14v6M8 20h8",
  drawn: "M5 9h14M5 15h14",
  lost: "m4 7 6 6 4-3 6 7m0-5v5h-5",
  close: "m6 6 12 12m0-12L6 18",
};

export type Icon = keyof typeof ICONS;

interface Props {
  icon: Icon;
  label: string;
  enabled?: boolean;
  /** Whether pressing it again at once is meant, as it is for a step. */
  repeats?: boolean;
  onClick(): void;
}

/** When not enabled it stays focusable, so that pressing it to its limit doesn't lose the focus. */
export function IconButton({ icon, label, enabled = true, repeats, onClick }: Props) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={!enabled}
      data-repeats={repeats}
      onClick={() => enabled && onClick()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
