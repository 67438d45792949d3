import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { recall, remember } from "../navigation.ts";

interface Props<Item> {
  label: string;
  items: readonly Item[];
  /** The least. A row grows if its text wraps. */
  rowHeight: number;
  className?: string;
  /** Stay at the end as it grows, unless the reader has scrolled away from it. */
  follows?: boolean;
  /** For rows that are links or buttons. Tab stops at one of them, and the arrow keys move between them. */
  keyOf?: (item: Item) => string;
  children: (item: Item, tabIndex: number) => ReactNode;
}

/** Only the rows in view are in the page. */
export function LongList<Item>({
  label,
  items,
  rowHeight,
  className = "",
  follows,
  keyOf,
  children,
}: Props<Item>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [formerTop] = useState(() => recall<number>(`list ${label}`));
  const isAtEnd = useRef(formerTop === undefined);
  const lastTop = useRef(0);
  // By key, so that the focus stays with its item when the order changes.
  const [chosen, setChosen] = useState<{ key: string } | null>(null);
  const current = chosen ? items.findIndex((item) => keyOf?.(item) === chosen.key) : -1;
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => box.current,
    estimateSize: () => rowHeight,
    initialOffset: formerTop,
    overscan: 15,
    // A row that left the page would take the focus with it.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), current])]
        .filter((index) => index >= 0)
        .sort((a, b) => a - b),
  });
  const drawn = rows.getVirtualItems();
  const tabStop = current < 0 ? rows.range?.startIndex : current;
  useEffect(() => {
    if (chosen) box.current?.querySelector<HTMLElement>('.row [tabindex="0"]')?.focus();
  }, [chosen]);
  const height = rows.getTotalSize();
  useEffect(() => {
    if (follows && isAtEnd.current) box.current?.scrollTo({ top: height });
  }, [follows, items, height]);

  const move = (event: KeyboardEvent): void => {
    if (!keyOf || event.altKey || event.metaKey) return;
    const isOnRow = event.target !== box.current;
    const targets: Record<string, number | undefined> = {
      ArrowDown: isOnRow ? current + 1 : tabStop,
      ArrowUp: isOnRow ? current - 1 : tabStop,
      Home: 0,
      End: items.length - 1,
    };
    const item = items[targets[event.key] ?? -1];
    if (item === undefined) return;
    event.preventDefault();
    setChosen({ key: keyOf(item) });
  };

  return (
    <div
      ref={box}
      className={`long-list ${className}`}
      role="group"
      aria-label={label}
      tabIndex={0}
      onKeyDown={move}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        // The list may have grown since it was scrolled, so only a move upwards lets go of the end.
        if (scrollHeight - scrollTop - clientHeight < 2 * rowHeight) isAtEnd.current = true;
        else if (scrollTop < lastTop.current) isAtEnd.current = false;
        lastTop.current = scrollTop;
        remember(`list ${label}`, scrollTop);
      }}
    >
      <div style={{ height }}>
        {drawn.map(({ index, start }) => {
          const item = items[index] as Item;
          const key = keyOf?.(item) ?? String(index);
          return (
            <div
              key={key}
              className="row"
              ref={rows.measureElement}
              data-index={index}
              style={{ minHeight: rowHeight, top: start }}
              onFocus={() => index === current || setChosen({ key })}
            >
              {children(item, index === tabStop ? 0 : -1)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
