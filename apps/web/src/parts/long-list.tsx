import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useRef, type ReactNode } from "react";

interface Props<Item> {
  label: string;
  items: readonly Item[];
  rowHeight: number;
  className?: string;
  /** Stay at the end as it grows, unless the reader has scrolled away from it. */
  follows?: boolean;
  children: (item: Item) => ReactNode;
}

/** Only the rows in view are in the page. */
export function LongList<Item>({
  label,
  items,
  rowHeight,
  className = "",
  follows,
  children,
}: Props<Item>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const lastTop = useRef(0);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => box.current,
    estimateSize: () => rowHeight,
    overscan: 15,
  });
  useEffect(() => {
    if (follows && isAtEnd.current) box.current?.scrollTo({ top: items.length * rowHeight });
  }, [follows, items, items.length, rowHeight]);

  return (
    <div
      ref={box}
      className={`long-list ${className}`}
      role="group"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        // The list may have grown since it was scrolled, so only a move upwards lets go of the end.
        if (scrollHeight - scrollTop - clientHeight < 2 * rowHeight) isAtEnd.current = true;
        else if (scrollTop < lastTop.current) isAtEnd.current = false;
        lastTop.current = scrollTop;
      }}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <div key={index} className="row" style={{ height: rowHeight, top: start }}>
            {children(items[index] as Item)}
          </div>
        ))}
      </div>
    </div>
  );
}
