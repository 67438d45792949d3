import { useEffect, useRef, type ReactNode } from "react";
import uPlot from "uplot";

export type Points = [at: number, value: number][];

const height = 170;

/** A value that moves in steps, over time. */
export function Chart({
  label,
  points,
  format,
}: {
  label: string;
  points: Points;
  format: (value: number) => string;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);

  useEffect(() => {
    const element = box.current;
    if (element === null) return;
    const made = new uPlot(optionsFor(element, format), [[], []], element);
    const resizing = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height }));
    const theme = matchMedia("(prefers-color-scheme: dark)");
    const redraw = (): void => made.redraw(false);
    plot.current = made;
    resizing.observe(element);
    theme.addEventListener("change", redraw);
    return () => {
      theme.removeEventListener("change", redraw);
      resizing.disconnect();
      made.destroy();
    };
  }, [format]);
  useEffect(
    () =>
      plot.current?.setData([points.map(([at]) => at / 1000), points.map(([, value]) => value)]),
    [points],
  );

  const [first, last] = [points[0], points.at(-1)].map((point) => format(point?.[1] ?? 0));
  return (
    <div
      ref={box}
      className="chart"
      role="img"
      aria-label={`${label} over time, from ${first} to ${last}`}
    />
  );
}

function optionsFor(element: HTMLElement, format: (value: number) => string): uPlot.Options {
  const colour = (name: string) => (): string => getComputedStyle(element).getPropertyValue(name);
  const axis = {
    stroke: colour("--muted"),
    grid: { stroke: colour("--line"), width: 1 },
    ticks: { show: false },
  };
  return {
    width: element.clientWidth,
    height,
    padding: [8, 28, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { y: { range: (_, __, most) => [0, most || 1] } },
    axes: [
      { ...axis, size: 28, space: 90, values: (_, times) => timeLabels(times) },
      { ...axis, size: 56, values: (_, values) => values.map(format) },
    ],
    series: [
      {},
      {
        stroke: colour("--accent"),
        fill: colour("--accent-wash"),
        width: 2,
        points: { show: false },
        paths: uPlot.paths.stepped?.({ align: 1 }),
      },
    ],
  };
}

function timeLabels(seconds: number[]): string[] {
  const step = (seconds[1] ?? 0) - (seconds[0] ?? 0);
  const style: Intl.DateTimeFormatOptions =
    step >= 86_400
      ? { month: "short", day: "numeric" }
      : {
          hour: "2-digit",
          minute: "2-digit",
          hourCycle: "h23",
          second: step < 60 ? "2-digit" : undefined,
          weekday: step >= 14_400 ? "short" : undefined,
        };
  return seconds.map((time) =>
    Number.isInteger(time) ? new Date(time * 1000).toLocaleString(undefined, style) : "",
  );
}
