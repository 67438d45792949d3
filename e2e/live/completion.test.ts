import { execa } from "execa";
import { beforeAll, test } from "vitest";
import { installTool } from "../../scripts/programs.mjs";
import { expectCompletions } from "../support/completion.ts";
import type { Project } from "../support/project.ts";

let zsh: string;
let fish: string;
beforeAll(async () => {
  zsh = await installTool("zsh");
  fish = await installTool("fish");
});

const inside = ({ dir, env }: Project) =>
  execa({ cwd: dir, env: { ...env, TERM: "dumb" }, extendEnv: false, stdin: "ignore" });

test.each([
  ["sourced", "compinit -u; source <(pawl completion zsh)"],
  ["from $fpath", "pawl completion zsh > ~/_pawl; fpath+=(~); compinit -u"],
])("Tab in zsh, with the script %s", (_, setUp) =>
  expectCompletions(async (project, lines) => {
    project.write({ "../user/.zshrc": `bindkey -e; autoload compinit; ${setUp}; PS1=ready\n` });
    // Its line editor needs a terminal. Ctrl-A goes back to the start, to have the line written down.
    const typist = `
      zmodload zsh/zpty
      zpty shell $0 -d -i
      zpty -r shell screen '*ready*'
      for line; do zpty -w shell $line$'\\t\\C-aecho >> $SCRATCH/completed '; done
      zpty -w shell exit
      zpty -r shell`;
    await inside(project)(zsh, ["-fc", typist, zsh, ...lines]);
    return project.lines("completed");
  }),
);

test("Tab in fish", () =>
  expectCompletions(async (project, lines) => {
    const script = `
      pawl completion fish | source
      for line in $argv
        set -l found (complete -C $line | string split -f1 \\t)
        if test (count $found) = 1
          string replace -r '\\S*$' -- $found $line
        else
          echo $line $found
        end
      end`;
    return (await inside(project)(fish, ["-c", script, ...lines])).stdout.split("\n");
  }));
