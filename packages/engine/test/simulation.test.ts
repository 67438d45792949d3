import fc from "fast-check";
import { expect, test } from "vitest";
import { taskState } from "../src/machines/task-machine.ts";
import { act, actions, plans } from "./simulation/actions.ts";
import { allowance, World } from "./simulation/world.ts";

test.each([1, 4])(
  "whatever happens, %i at a time, each task lands at most once and verified, and the run ends when faults do",
  (parallel) => {
    const seen = new Set<string>();
    const moves = new Set<string>();
    fc.assert(
      fc.property(plans, fc.boolean(), actions, (specs, keepGoing, script) => {
        const world = new World(specs, keepGoing, parallel);
        for (const action of script) {
          act(world, action);
          for (const { snapshot } of world.tasks) {
            const { charged, chargedBeforeRetry } = snapshot.context;
            expect(charged - chargedBeforeRetry).toBeLessThanOrEqual(allowance);
            seen.add(taskState(snapshot));
          }
        }

        // The faults stop, and the user gives whatever is blocked another go.
        for (let turns = 0, result = "busy"; result !== "complete"; turns++) {
          expect(turns).toBeLessThan(200);
          result = world.step("good", false, turns);
          if (result !== "none") continue;
          for (const { id, snapshot } of world.tasks) {
            if (snapshot.context.blocked) world.send(id, { type: "task.retried", advice: null });
          }
        }

        for (const { id, snapshot } of world.tasks) {
          const commits = world.landings
            .filter((landing) => landing.id === id)
            .map(({ commit }) => commit);
          expect(commits).toEqual(snapshot.value === "committed" ? [snapshot.context.commit] : []);
          const calls = [...world.journal].filter(
            ([key, call]) => key.startsWith(`${id}/`) && call.outcome !== "limited",
          );
          expect(snapshot.context.charged).toBeLessThanOrEqual(calls.length);
        }
        for (const { commit } of world.landings) expect(world.green).toContain(commit);
        expect(world.isRed(world.tip)).toBe(false);
        for (const move of world.moves) moves.add(move);
      }),
      { seed: 20_261_225, numRuns: 300 },
    );
    expect(seen.size).toBe(7);
    if (parallel > 1)
      expect([...moves]).toEqual(
        expect.arrayContaining(["restack", "candidate.deferred", "conflict", "rung"]),
      );
  },
);
