import { useState, type ReactNode } from "react";

/** What is inside is neither fetched nor drawn until it is opened. */
export function Fold({
  title,
  startsOpen = false,
  children,
}: {
  title: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

export function FirstFew<Item>({
  items,
  step,
  children,
}: {
  items: readonly Item[];
  step: number;
  children: (item: Item, index: number) => ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(step);
  return (
    <>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <div>
          <button onClick={() => setShown(shown + step)}>
            Show more ({(items.length - shown).toLocaleString("en")} left)
          </button>
        </div>
      )}
    </>
  );
}
