import { useEffect, type ReactNode } from "react";

/** Colours and other sequences mean nothing here, and would only be clutter. */
export function withoutEscapes(text: string): string {
  // oxlint-disable-next-line no-control-regex -- they are what is looked for
  return text.replaceAll(/\u001B\[[0-?]*[ -/]*[@-~]|[\u0000-\u0008\u000B-\u001F]/g, "");
}

export function Verbatim({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <pre className="verbatim" role="group" aria-label={label} tabIndex={0}>
      {withoutEscapes(children)}
    </pre>
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Pawl`;
  }, [title]);
}
