import { useState, type ReactNode } from "react";

/**
 * Its content is neither fetched nor drawn until it is opened. `opensItself` may turn true after
 * the first render. It never closes itself, and once the reader has toggled it, that choice stands.
 */
export function Fold({
  title,
  opensItself = false,
  children,
}: {
  title: ReactNode;
  opensItself?: boolean;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState<boolean>();
  if (opensItself && isOpen === undefined) setOpen(true);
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
