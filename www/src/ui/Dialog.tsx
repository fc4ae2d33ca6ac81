import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../text/language";
import { type Icon, IconButton } from "./IconButton";

let departures: ReadonlySignal<number> | undefined;

/** Makes every dialog close when this count changes, as it does with Back or another screen. */
export function closeDialogsOn(count: ReadonlySignal<number>): void {
  departures = count;
}

/**
 * Holds what a dialog shows, from the press that asks for it until the person goes elsewhere. After
 * that it would be about another game or screen, so it is gone, even if it had not yet been drawn.
 */
export class DialogState<T> {
  private readonly asked: Signal<{ value: T; at: number | undefined } | undefined> = signal();

  get value(): T | undefined {
    const asked = this.asked.value;
    return asked?.at === departures?.value ? asked?.value : undefined;
  }

  set value(value: T | undefined) {
    this.asked.value = value === undefined ? undefined : { value, at: departures?.peek() };
  }
}

interface Props {
  title: string;
  onClose(): void;
  /** Given a function that closes the dialog and hands the focus back. */
  children(close: () => void): ComponentChildren;
}

/** A modal dialog that is open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = () => {
    dialog.current?.close();
    onClose();
  };
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, unlike only removing it, hands the focus back.
    return () => element?.close();
  }, []);
  // A drag that only ends outside, as when selecting text, is no tap there.
  const beganOutside = useRef(false);
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    const box = target === dialog.current && dialog.current?.getBoundingClientRect();
    return !!box && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onPointerDown={(event) => (beganOutside.current = isOutside(event))}
      onClick={(event) => beganOutside.current && isOutside(event) && close()}
      // The event comes late. By then this dialog may be gone, and another in its place.
      onClose={() => dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t("Close")} onClick={close} />
      </div>
      {children(close)}
    </dialog>
  );
}

interface ButtonProps extends Pick<Props, "children"> {
  label: string;
  /** Either is shown in place of the label. */
  icon?: Icon;
  face?: ComponentChildren;
  title?: string;
  enabled?: boolean;
}

/** A button that opens a dialog. */
export function DialogButton({
  label,
  icon,
  face,
  title = label,
  enabled = true,
  children,
}: ButtonProps) {
  const open = useMemo(() => new DialogState<boolean>(), []);
  const show = () => (open.value = enabled);
  return (
    <>
      {icon ? (
        <IconButton icon={icon} label={label} onClick={show} />
      ) : (
        <button
          type="button"
          aria-haspopup="dialog"
          aria-label={face ? label : undefined}
          aria-disabled={!enabled}
          onClick={show}
        >
          {face ?? label}
        </button>
      )}
      {open.value && (
        <Dialog title={title} onClose={() => (open.value = false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
