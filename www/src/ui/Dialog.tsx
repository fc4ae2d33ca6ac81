import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/language";
import { type Icon, IconButton } from "./IconButton";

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
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // After Back it would be about another game, or stand unseen in front of another screen.
    addEventListener("popstate", close);
    return () => removeEventListener("popstate", close);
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
      onClose={onClose}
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
  /** Holds the dialog's contents. It is waited for, so that the dialog opens at its full size. */
  part?: { exports: ReadonlySignal<unknown>; load(): Promise<unknown> };
}

/** A button that opens a dialog. */
export function DialogButton({
  label,
  icon,
  face,
  title = label,
  enabled = true,
  part,
  children,
}: ButtonProps) {
  const open = useSignal(false);
  const show = async () => {
    if (part && !part.exports.value) await part.load();
    open.value = enabled;
  };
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
