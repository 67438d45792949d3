import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { installPackages, isProgram } from "../../../scripts/debian.mjs";
import { installKit } from "../../../scripts/programs.mjs";
import { pathWith } from "./install.ts";

/** A small project whose `source` adds with `a + b`, and whose test expects 3 of 1 and 2. */
export interface Ecosystem {
  /** Installs the toolchain, and gives the variables that lead to it. */
  install(): Promise<Record<string, string>>;
  needsDebian?: boolean;
  rung: string;
  source: string;
  files: Record<string, string>;
}

export const hasDebian: boolean = isProgram("apt-get");

/** They need no registry, unlike JUnit and PHPUnit from their usual sources. */
const debianPackages = `composer phpunit maven default-jdk-headless junit4 libsurefire-java
  libmaven-compiler-plugin-java libmaven-resources-plugin-java`.split(/\s+/);

export function installDebianToolchains(): void {
  if (hasDebian && !installPackages(debianPackages))
    throw new Error(`Install Debian's packages ${debianPackages.join(", ")}.`);
}

const fromKit = (kit: string) => async () => ({ PATH: pathWith(...(await installKit(kit))) });

async function fromDebian() {
  installDebianToolchains();
  return {
    PATH: pathWith(),
    COMPOSER_ALLOW_SUPERUSER: "1",
    COMPOSER_DISABLE_NETWORK: "1",
    // A build this short gains nothing from Java's optimizing compiler, which is costly.
    JAVA_TOOL_OPTIONS: "-XX:TieredStopAtLevel=1",
  };
}

const java = {
  "src/main/java/Adder.java": "class Adder { static int add(int a, int b) { return a + b; } }\n",
  "src/test/java/AdderTest.java": `public class AdderTest {
    @org.junit.Test public void adds() { org.junit.Assert.assertEquals(3, Adder.add(1, 2)); }
  }\n`,
};
const c = {
  "add.c": "int add(int a, int b) { return a + b; }\n",
  "tests/add_test.c": "int add(int, int);\nint main(void) { return add(1, 2) != 3; }\n",
};

/** Debian's repository has one version of each plugin, which is not the one that Maven would ask for. */
const plugin = (name: string) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>@${name}@</version></plugin>`;

export const ecosystems: Record<string, Ecosystem> = {
  Deno: {
    install: async () => ({ ...(await fromKit("deno")()), DENO_NO_UPDATE_CHECK: "1" }),
    rung: "deno-test",
    source: "add.ts",
    files: {
      "deno.json": '{ "fmt": { "include": ["*.ts"] } }\n',
      "deno.lock": '{\n  "version": "5"\n}\n',
      "add.ts": "export const add = (a: number, b: number) => a + b;\n",
      "add_test.ts":
        'import { add } from "./add.ts";\n\nDeno.test("adds", () => {\n  if (add(1, 2) !== 3) throw new Error("Not 3");\n});\n',
    },
  },
  Ruby: {
    install: fromKit("ruby"),
    rung: "rake-test",
    source: "lib/adder.rb",
    files: {
      Gemfile: 'gem "rake"\ngem "minitest"\n',
      Rakefile:
        'require "rake/testtask"\nRake::TestTask.new { |t| t.pattern = "test/*_test.rb" }\n',
      "lib/adder.rb": "def add(a, b)\n  a + b\nend\n",
      "test/adder_test.rb":
        'require "minitest/autorun"\nrequire "adder"\nclass AdderTest < Minitest::Test\n  def test_adds\n    assert_equal 3, add(1, 2)\n  end\nend\n',
    },
  },
  PHP: {
    install: fromDebian,
    needsDebian: true,
    rung: "composer-test",
    source: "src/Adder.php",
    files: {
      ".gitignore": "vendor\n.phpunit.result.cache\n",
      "composer.json": JSON.stringify({
        autoload: { "psr-4": { "Shop\\": "src/" } },
        scripts: { test: "phpunit --bootstrap vendor/autoload.php tests" },
      }),
      "src/Adder.php":
        "<?php\nnamespace Shop;\nclass Adder { static function add($a, $b) { return $a + $b; } }\n",
      "tests/AdderTest.php": `<?php
        class AdderTest extends PHPUnit\\Framework\\TestCase {
          function testAdds() { $this->assertSame(3, Shop\\Adder::add(1, 2)); }
        }\n`,
    },
  },
  Maven: {
    install: fromDebian,
    needsDebian: true,
    rung: "maven-test",
    source: "src/main/java/Adder.java",
    files: {
      ...java,
      ".gitignore": "target\n",
      ".mvn/maven.config": "--offline\n-Dmaven.repo.local=/usr/share/maven-repo\n",
      "pom.xml": `<project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
        <properties>
          <maven.compiler.source>11</maven.compiler.source>
          <maven.compiler.target>11</maven.compiler.target>
        </properties>
        <dependencies><dependency>
          <groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version>
        </dependency></dependencies>
        <build><plugins>${["resources", "compiler", "surefire"].map(plugin).join("")}</plugins></build>
      </project>\n`,
    },
  },
  Gradle: {
    install: async () => ({ ...(await fromDebian()), ...(await fromKit("gradle")()) }),
    needsDebian: true,
    rung: "gradle-check",
    source: "src/main/java/Adder.java",
    files: {
      ...java,
      ".gitignore": "build\n.gradle\n",
      "settings.gradle": "rootProject.name = 'shop'\n",
      "build.gradle": `plugins { id 'java' }
        dependencies { testImplementation files('/usr/share/java/junit4.jar', '/usr/share/java/hamcrest.jar') }\n`,
    },
  },
  ".NET": {
    async install() {
      const [bin] = await installKit("dotnet");
      // conda-forge leaves the program beside the SDK.
      const folder = existsSync(path.join(bin, "dotnet")) ? bin : path.join(bin, "../lib/dotnet");
      const quiet = {
        DOTNET_CLI_TELEMETRY_OPTOUT: "1",
        DOTNET_NOLOGO: "1",
        DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "true",
      };
      return { PATH: pathWith(folder), DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1", ...quiet };
    },
    rung: "dotnet-test",
    source: "Adder.cs",
    files: {
      ".gitignore": "bin\nobj\n",
      "nuget.config": "<configuration><packageSources><clear /></packageSources></configuration>\n",
      "Adder.cs": "static class Adder { public static int Add(int a, int b) => a + b; }\n",
      "AdderTests.cs": "return Adder.Add(1, 2) == 3 ? 0 : 1;\n",
      // Test frameworks come only from NuGet, so `dotnet test` runs the program itself.
      "Shop.Tests.csproj": `<Project Sdk="Microsoft.NET.Sdk">
        <PropertyGroup>
          <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
          <OutputType>Exe</OutputType>
          <UseAppHost>false</UseAppHost>
        </PropertyGroup>
        <Target Name="RunTests" BeforeTargets="VSTest" DependsOnTargets="Build">
          <Exec Command="dotnet &quot;$(TargetPath)&quot;" />
        </Target>
      </Project>\n`,
    },
  },
  CMake: {
    install: fromKit("cmake"),
    rung: "ctest",
    source: "add.c",
    files: {
      ...c,
      ".gitignore": "build\n",
      "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)
        project(shop C)
        option(SHOP_BUILD_TESTS "Build the tests" OFF)
        add_library(add add.c)
        if(SHOP_BUILD_TESTS)
          enable_testing()
          add_executable(add_test tests/add_test.c)
          target_link_libraries(add_test add)
          add_test(NAME adds COMMAND add_test)
        endif()\n`,
    },
  },
  Make: {
    install: fromKit("cmake"),
    rung: "make-check",
    source: "add.c",
    files: {
      ...c,
      ".gitignore": "add_test\n",
      Makefile:
        "check: add_test\n\t./add_test\nadd_test: add.c tests/add_test.c\n\t$(CC) -o $@ $^\n",
    },
  },
};

/** Fills in the versions of Maven's plugins, which are known only once they are installed. */
export function withVersions(text: string): string {
  return text.replaceAll(/(?<=<version>)@(\w+)@/g, (_, name) => {
    const versions = readdirSync(
      `/usr/share/maven-repo/org/apache/maven/plugins/maven-${name}-plugin`,
    );
    return versions.find((version) => /^[\d.]+$/.test(version)) ?? versions[0];
  });
}
