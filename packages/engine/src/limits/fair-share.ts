export interface InLine {
  repository: string;
  turn: number;
  granted: boolean;
}

/**
 * Hands out the free slots, and gives the tickets that have changed. A slot goes to the project
 * that holds the fewest, and then to the one that has waited longest. A project that gets one goes
 * to the back of the line with all its tickets, so having many runs earns it nothing.
 */
export function shareOut<Ticket extends InLine>(
  tickets: readonly Ticket[],
  limit: number,
): Ticket[] {
  const line = tickets.map((ticket) => ({ ...ticket })).sort((a, b) => a.turn - b.turn);
  const changed = new Set<Ticket>();
  let lastTurn = line.at(-1)?.turn ?? 0;
  for (;;) {
    const holders = line.filter(({ granted }) => granted);
    const held = ({ repository }: Ticket): number =>
      holders.filter((holder) => holder.repository === repository).length;
    const [next, ...others] = line
      .filter(({ granted }) => !granted)
      .sort((a, b) => held(a) - held(b) || a.turn - b.turn);
    if (next === undefined || holders.length >= limit) return [...changed];

    next.granted = true;
    changed.add(next);
    for (const ticket of others.filter(({ repository }) => repository === next.repository)) {
      ticket.turn = ++lastTurn;
      changed.add(ticket);
    }
  }
}
