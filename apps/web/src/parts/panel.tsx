import type { ReactNode } from "react";

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
