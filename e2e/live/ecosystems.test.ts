import { expect, test } from "vitest";
import { createProject, planOf } from "../support/project.ts";
import { ecosystems, hasDebian, withVersions } from "./support/ecosystems.ts";

const timeout = 600_000;

for (const [name, ecosystem] of Object.entries(ecosystems)) {
  test.skipIf(ecosystem.needsDebian && !hasDebian)(
    `${name}: the detected ladder stops a wrong sum, and lands a right one`,
    { timeout },
    async () => {
      const env = await ecosystem.install();
      const files = Object.entries(ecosystem.files).map(([path, text]) => [
        path,
        withVersions(text),
      ]);
      const project = createProject({ "prd.json": planOf(1), ...Object.fromEntries(files) });
      Object.assign(project.env, env);
      const { source, rung } = ecosystem;
      const agent = `if [ "$PAWL_ATTEMPT" = 1 ]; then edit='s/a + /a - /'; else edit='s/a + /a + 0 + /'; fi
        sed "$edit" ${source} > edited && mv edited ${source}`;

      const { exitCode, stderr } = await project.run(agent, "--attempts", "2");

      expect(exitCode, stderr).toBe(0);
      expect(project.calls(), stderr).toEqual(["T1/1", "T1/2"]);
      expect(stderr).toContain(`Attempt 1 failed. The ${rung} rung failed`);
      expect(project.show(source)).toContain("a + 0 + ");
      const changed = project.git("diff", "--name-only", "main", "pawl/prd").split("\n");
      expect(changed.filter((path) => !/prd\.json|progress/.test(path))).toEqual([source]);
    },
  );
}
