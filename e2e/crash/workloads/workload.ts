import type { Command, Scenario, Setting } from "../scenario.ts";

export interface Player {
  /** Runs a command that only sets the scene, and is not killed. */
  prepare(command: Command): Promise<unknown>;
  /** Kills a command and repeats it until it ends by itself, which takes about so many kills. */
  finish(command: Command, kills: number, afterKill?: () => void): Promise<void>;
  random(): number;
}

/** Something that a user does with Pawl, and what has to be true once it is done. */
export interface Workload {
  setting: Omit<Setting, "parallel">;
  /** Whether every other project has `--push`. */
  mayPush?: boolean;
  /** Whether it has one task at a time, whatever `--parallel` says. */
  isSerial?: boolean;
  play(scenario: Scenario, player: Player): Promise<void>;
  expectLanded: (scenario: Scenario) => Promise<void>;
}
