import { useId, useRef, type ReactNode } from "react";

interface Props {
  label: string;
  question: string;
  yes: string;
  isPrimary?: boolean;
  disabled?: boolean;
  onConfirm: () => void;
  children: ReactNode;
}

/** A button that asks before it acts. The harmless answer has the focus. */
export function Confirm({
  label,
  question,
  yes,
  isPrimary,
  disabled,
  onConfirm,
  children,
}: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  return (
    <>
      <button
        className={isPrimary ? "primary" : ""}
        disabled={disabled}
        onClick={() => dialog.current?.showModal()}
      >
        {label}
      </button>
      <dialog ref={dialog} aria-labelledby={heading}>
        <div className="stack">
          <h2 id={heading}>{question}</h2>
          {children}
          <div className="actions end">
            <button onClick={() => dialog.current?.close()}>Not now</button>
            <button
              className="primary"
              onClick={() => {
                dialog.current?.close();
                onConfirm();
              }}
            >
              {yes}
            </button>
          </div>
        </div>
      </dialog>
    </>
  );
}
