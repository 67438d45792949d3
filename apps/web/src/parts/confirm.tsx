import { useEffect, useId, useRef, useState, type ReactNode } from "react";
import { Form } from "./form.tsx";

interface Props {
  label: string;
  question: string;
  yes: string;
  isPrimary?: boolean;
  disabled?: boolean;
  /** There is nothing to say yes to, and the dialog only says why. */
  isImpossible?: boolean;
  /** The key that presses it while a review is read. */
  shortcut?: string;
  onConfirm: () => void;
  children: ReactNode;
}

/** A button that asks before it acts. The first field has the focus, or else the harmless answer. */
export function Confirm({ label, isPrimary, disabled, shortcut, ...rest }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        className={isPrimary ? "primary" : ""}
        disabled={disabled}
        aria-keyshortcuts={shortcut}
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {isOpen && <Dialog {...rest} onClose={() => setOpen(false)} />}
    </>
  );
}

function Dialog({
  question,
  yes,
  isImpossible,
  onConfirm,
  onClose,
  children,
}: Omit<Props, "label"> & { onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <Form
        onSubmit={() => {
          dialog.current?.close();
          onConfirm();
        }}
      >
        <h2 id={heading}>{question}</h2>
        {children}
        <div className="actions end">
          <button type="button" onClick={() => dialog.current?.close()}>
            Not now
          </button>
          <button className="primary" disabled={isImpossible}>
            {yes}
          </button>
        </div>
      </Form>
    </dialog>
  );
}
