// A press often takes its control away: the next task slides under the pointer, or a dialog or another
// page comes there. So the second press of a double click, or of a key, must not reach whatever that is.

const holdMs = 600;
const nearPx = 12;

interface Press {
  at: number;
  control: Element;
  label: string | null;
  /** Null for a key. */
  place: [x: number, y: number] | null;
  hasActed: boolean;
}

let latest: Press | undefined;

addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest("button, a");
    if (!control) return;
    const press: Press = {
      at: event.timeStamp,
      control,
      label: control.getAttribute("aria-label") ?? control.textContent,
      place: event.detail > 0 ? [event.clientX, event.clientY] : null,
      hasActed: false,
    };
    if (latest && repeats(press, latest)) {
      event.preventDefault();
      event.stopPropagation();
    } else latest = press;
  },
  { capture: true },
);

// Whoever has typed or gone back since means the next press.
for (const type of ["input", "popstate"])
  addEventListener(type, () => (latest = undefined), { capture: true });

/** Call it when a press has sent something to the server. */
export function noteAction(): void {
  if (latest) latest.hasActed = true;
}

function repeats(press: Press, first: Press): boolean {
  if (press.at - first.at > holdMs) return false;
  if (first.hasActed && press.label === first.label) return true;
  // A control that sends nothing, such as "Earlier", may be pressed as fast as one likes.
  if (!first.hasActed && press.control === first.control) return false;
  const [here, there] = [press.place, first.place];
  return !!here && !!there && Math.hypot(here[0] - there[0], here[1] - there[1]) < nearPx;
}
