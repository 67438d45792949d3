import type { ReactNode } from "react";
import { useRemembered } from "../navigation.ts";

/**
 * Its content is neither fetched nor drawn until it is opened. `opensItself` may turn true after
 * the first render. It never closes itself, and once the reader has toggled it, that choice stands.
 */
export function Fold({
  title,
  name,
  opensItself = false,
  children,
}: {
  title: ReactNode;
  /** Under which its state is remembered for Back. */
  name?: string;
  opensItself?: boolean;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useRemembered<boolean>(name);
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
  name,
  children,
}: {
  items: readonly Item[];
  step: number;
  /** Under which its length is remembered for Back. */
  name?: string;
  children: (item: Item, index: number) => ReactNode;
}): ReactNode {
  const [shown = step, setShown] = useRemembered<number>(name);
  return (
    <>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <div className="more">
          <button onClick={() => setShown(shown + step)}>
            Show more ({(items.length - shown).toLocaleString("en")} left)
          </button>
        </div>
      )}
    </>
  );
}
