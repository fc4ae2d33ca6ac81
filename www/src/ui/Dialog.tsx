import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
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
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} closedby="any" onClose={onClose}>
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      {children(close)}
    </dialog>
  );
}

interface ButtonProps extends Pick<Props, "children"> {
  label: string;
  /** Shown in place of the label. */
  icon?: Icon;
  title?: string;
  enabled?: boolean;
}

/** A button that opens a dialog. */
export function DialogButton({
  label,
  icon,
  title = label,
  enabled = true,
  children,
}: ButtonProps) {
  const open = useSignal(false);
  const show = () => (open.value = enabled);
  return (
    <>
      {icon ? (
        <IconButton icon={icon} label={label} onClick={show} />
      ) : (
        <button type="button" aria-haspopup="dialog" aria-disabled={!enabled} onClick={show}>
          {label}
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
