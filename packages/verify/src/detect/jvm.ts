import type { Folder } from "./folder.ts";
import { JVM } from "./languages.ts";
import { asItIs, type Toolchain } from "./steps.ts";

const GRADLE_SETTINGS = ["settings.gradle", "settings.gradle.kts"];

/** Neither has a setup, since a build fetches what it needs. With both, the one that has a wrapper is taken. */
export async function detectJvm(folder: Folder): Promise<Toolchain | null> {
  const hasGradle = folder.has("build.gradle", "build.gradle.kts", ...GRADLE_SETTINGS);
  if (hasGradle && folder.has("gradlew") && !folder.has("mvnw")) return gradle(folder);
  if (folder.has("pom.xml")) return maven(folder);
  return hasGradle ? gradle(folder) : null;
}

async function maven(folder: Folder): Promise<Toolchain> {
  const program = folder.has("mvnw") ? "./mvnw" : "mvn";
  const pom = await folder.read("pom.xml");
  const modules = [...pom.matchAll(/<(?:module|subproject)>\s*(?:\.\/)?([^<\s]+?)\/?\s*</g)];
  return {
    name: "Maven",
    language: JVM,
    checks: [{ step: "test", name: "maven-test", run: `${program} -B test` }],
    setup: [],
    fix: [],
    owns: (path) => modules.some(([, module]) => `${path}/`.startsWith(`${module}/`)),
    explain(command) {
      const args = /^(?:\.\/mvnw|mvn)( .*)$/.exec(command)?.[1];
      // `install` would put the agent's build in the user's own repository of artifacts.
      return args ? asItIs(program + args.replace(/ install(?= |$)/, " verify")) : null;
    },
  };
}

function gradle(folder: Folder): Toolchain {
  const program = folder.has("gradlew") ? "./gradlew" : "gradle";
  return {
    name: "Gradle",
    language: JVM,
    // Unlike `test`, every plugin has `check`, and Kotlin Multiplatform's tests hang only on it.
    checks: [{ step: "test", name: "gradle-check", run: `${program} check` }],
    setup: [],
    fix: [],
    owns: (_, below) => !(below.has("gradlew") && below.has(...GRADLE_SETTINGS)),
    explain(command) {
      const args = /^(?:\.\/gradlew|gradle)( .*)$/.exec(command)?.[1];
      return args ? asItIs(program + args) : null;
    },
  };
}
