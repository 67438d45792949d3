// An action takes its control away, and the next one slides under the pointer. So the second press of
// a double click, or of a key, must not reach whatever is there by then.

const holdMs = 600;
const nearPx = 12;

interface Press {
  at: number;
  label: string | null;
  /** Null for a key. */
  place: [x: number, y: number] | null;
}

let latest: Press | undefined;
let acted: Press | undefined;

addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest("button, a");
    if (!control) return;
    const press: Press = {
      at: event.timeStamp,
      label: control.getAttribute("aria-label") ?? control.textContent,
      place: event.detail > 0 ? [event.clientX, event.clientY] : null,
    };
    if (acted && repeats(press, acted)) {
      event.preventDefault();
      event.stopPropagation();
    } else latest = press;
  },
  { capture: true },
);

// Whoever has typed or gone back since means the next press.
for (const type of ["input", "popstate"])
  addEventListener(type, () => (acted = undefined), { capture: true });

/** Call it when a press has sent something to the server. */
export function noteAction(): void {
  acted = latest;
}

function repeats(press: Press, first: Press): boolean {
  if (press.at - first.at > holdMs) return false;
  if (press.label === first.label) return true;
  const [here, there] = [press.place, first.place];
  return !!here && !!there && Math.hypot(here[0] - there[0], here[1] - there[1]) < nearPx;
}
