import { useEffect, useId, useRef, type ComponentProps, type ReactNode } from "react";

export function Form({
  onSubmit,
  className = "stack",
  ...rest
}: Omit<ComponentProps<"form">, "onSubmit"> & { onSubmit: () => void }): ReactNode {
  return (
    <form
      {...rest}
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
    />
  );
}

/** Takes what `useDraft` gives. */
export function TextArea({
  draft: [text, setText],
  rows = 2,
  ...rest
}: ComponentProps<"textarea"> & {
  draft: [string, (text: string) => void, ...unknown[]];
}): ReactNode {
  return (
    <textarea
      {...rest}
      rows={rows}
      value={text}
      onChange={(event) => setText(event.target.value)}
    />
  );
}

/** An input under its label. A new `problem` is shown below it, and brings the reader there. */
export function Field({
  label,
  problem,
  onText,
  ...rest
}: ComponentProps<"input"> & {
  label: string;
  problem?: { text: string };
  onText: (text: string) => void;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  useEffect(() => {
    if (!problem) return;
    input.current?.focus({ preventScroll: true });
    input.current?.scrollIntoView({ block: "center" });
  }, [problem]);
  return (
    <div className="field">
      <label>
        {label}
        <input
          {...rest}
          ref={input}
          aria-invalid={problem && true}
          aria-describedby={problem && id}
          onChange={(event) => onText(event.target.value)}
        />
      </label>
      {problem && (
        <p id={id} role="alert" className="field-problem">
          {problem.text}
        </p>
      )}
    </div>
  );
}

export function Search({
  label,
  text,
  onText,
}: {
  label: string;
  text: string;
  onText: (text: string) => void;
}): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={text}
      onChange={(event) => onText(event.target.value)}
    />
  );
}
