import { describe, expect, test } from "vitest";
import { captured, scratchProject } from "./scratch-project.ts";

const places = ({ causes }) => causes.map(({ file, line, rule }) => `${file}:${line} ${rule}`);
const javaTest = "src/test/java/shop/SumTest.java";

// The capture, the command, its causes, the values in the first, its count of tests and the command to rerun.
describe.each([
  [
    "minitest",
    "bundle exec rake test",
    [
      "test/sum_test.rb:4 SumTest#test_adds",
      "test/sum_test.rb:7 SumTest#test_throws",
      "test/sum_test.rb:11 sum::deep#is equal",
    ],
    /Expected: 3\n +Actual: 2/,
    4,
    "bundle exec ruby -Ilib -Itest test/sum_test.rb",
  ],
  [
    "rspec",
    "bundle exec rspec",
    ["spec/sum_spec.rb:3 sum adds", "spec/sum_spec.rb:7 sum deep throws"],
    /expected: 3\n +got: 2/,
    3,
    "bundle exec rspec ./spec/sum_spec.rb:3 ./spec/sum_spec.rb:7",
  ],
  [
    "phpunit",
    "composer test",
    [
      String.raw`tests/SumTest.php:7 Tests\Unit\SumTest::testThrows`,
      String.raw`tests/SumTest.php:4 Tests\Unit\SumTest::testAdds`,
      String.raw`tests/SumTest.php:9 Tests\Unit\SumTest::testDeep with data set "two"`,
    ],
    /no cart/,
    4,
    expect.stringMatching(/^vendor\/bin\/phpunit --filter .*testThrows\|.*testAdds\|.*testDeep\)/),
  ],
  [
    "pest",
    "php artisan test",
    [
      String.raw`tests/Unit/SumTest.php:4 Tests\Unit\SumTest > it adds`,
      String.raw`tests/Unit/SumTest.php:12 Tests\Unit\SumTest > it refuses a cart that nobody has opened yet`,
    ],
    /^Failed asserting that 2 is identical to 3\.$/,
    3,
    "php artisan test tests/Unit/SumTest.php",
  ],
  [
    "deno",
    "deno test --allow-read",
    ["broken_test.ts:1 null", "sum_test.ts:2 adds", "sum_test.ts:6 cart > throws"],
    /^error: \(in promise\) Error: on import$/,
    6,
    "deno test --allow-read broken_test.ts sum_test.ts",
  ],
  [
    "ctest",
    "ctest --test-dir build",
    ["tests/sum_test.c:4 adds", "null:null cart.crashes"],
    /expected 3, got 2/,
    3,
    String.raw`ctest --test-dir build -R '^(adds|cart\.crashes)$'`,
  ],
  [
    "dotnet",
    "dotnet test Shop.sln",
    ["Shop.Tests/SumTests.cs:9 Shop.Tests.SumTests.Adds(a: 1)"],
    /Expected: 3\nActual: {3}2$/,
    8,
    "dotnet test Shop.sln --filter 'FullyQualifiedName~Shop.Tests.SumTests.Adds'",
  ],
  [
    "perl-tap",
    "make check",
    ["t/sum.t:2 adds", "t/sum.t:5 cart > closes"],
    /got: '2'\n +expected: '3'/,
    3,
    null,
  ],
])("%s", (name, command, causes, values, tests, rerun) => {
  const program = { [`bin/${command.split(" ")[0]}`]: "#!/bin/sh\ncat output; exit 1" };

  test("is read", async () => {
    const files = { ...program, output: captured(name), "tests/sum_test.c": "" };
    const facts = await scratchProject(files).run(command);
    expect(places(facts)).toEqual(causes);
    expect(facts.causes[0].message).toMatch(values);
    expect(facts).toMatchObject({ tests, rerun });
  });

  test("is read in a folder of its own", async () => {
    const output = captured(name).replaceAll("<root>", "<root>/api");
    const files = { ...program, "api/output": output, "api/tests/sum_test.c": "" };
    const facts = await scratchProject(files).run(`cd api && ${command}`);
    expect(places(facts)).toEqual(causes.map((cause) => cause.replace(/^(?!null)/, "api/")));
    expect(facts.rerun).toEqual(rerun && expect.stringMatching(/^\(cd api && /));
  });
});

describe("a JUnit file", () => {
  const leaves = (report, path) =>
    `#!/bin/sh\nsleep 0.05; mkdir -p '${path.replace(/[^/]+$/, ".")}'; cp ${report} '${path}'; exit 1`;
  const surefire = "target/surefire-reports/TEST-shop.SumTest.xml";

  test("of Maven's gives tests, their files and their values", async () => {
    const files = {
      report: captured("maven-report"),
      [javaTest]: "",
      "bin/mvn": leaves("report", surefire),
    };
    const facts = await scratchProject(files).run("mvn -B test");
    expect(places(facts)).toEqual([
      `${javaTest}:4 shop.SumTest > adds`,
      `${javaTest}:7 shop.SumTest > refuses`,
      `${javaTest}:8 shop.SumTest$Deep > adds`,
    ]);
    expect(facts.causes[0].message).toMatch(/: expected: <3> but was: <2>$/);
    expect(facts.tests).toBe(4);
    expect(facts.rerun).toContain("mvn -B test '-Dtest=shop.SumTest#adds,shop.SumTest#refuses,");
  });

  test("of Gradle's is rerun in its module, and is not counted beside one that is old", async () => {
    const path = "app/build/test-results/test/TEST-shop.SumTest.xml";
    const project = scratchProject({
      report: captured("gradle-report"),
      gradlew: leaves("report", path),
    });
    expect(await project.run("./gradlew check")).toMatchObject({
      tests: 3,
      rerun: "./gradlew :app:test --tests shop.SumTest.adds --tests shop.SumTest.refuses",
    });
    project.write(path.replace("app", "lib"), captured("gradle-report"));
    expect(await project.run("./gradlew check")).toMatchObject({
      tests: null,
      causes: { length: 2 },
    });
  });

  test("of an earlier run is not read, whatever its date", async () => {
    const project = scratchProject({
      report: captured("maven-report"),
      "bin/mvn": leaves("report", surefire),
    });
    expect((await project.run(`mvn test; touch -t 209901010000 ${surefire}`)).tests).toBe(4);
    project.write("bin/mvn", "#!/bin/sh\necho 'COMPILATION ERROR'; exit 1");
    expect(await project.run("mvn test")).toMatchObject({ tests: null, causes: [] });
  });

  test("of any other command is read, unless the log has said the same", async () => {
    const files = {
      report: captured("phpunit-report"),
      log: captured("phpunit"),
      "bin/check": leaves("report", "out/junit.xml"),
    };
    const project = scratchProject(files);
    for (const command of ["check", "cat log; check"])
      expect(await project.run(command)).toMatchObject({ tests: 4, causes: { length: 3 } });
    expect(places(await project.run("check"))[0]).toBe(
      "tests/SumTest.php:4 Tests.Unit.SumTest > testAdds",
    );
  });

  test("may be large, and one that is broken is passed over", async () => {
    const one =
      '<testcase name="a &amp; b"><failure message="&lt;1&gt;">&lt;1&gt;</failure></testcase>';
    const project = scratchProject({
      big: `<testsuite>${one.repeat(3000)}</testsuite>`,
      broken: "<testsuite><testcase a='",
    });
    expect((await project.run("sleep 0.05; cp big a.xml; cp broken b.xml; exit 1")).tests).toBe(
      3000,
    );
  });
});

test("a TRX file is read", async () => {
  const trx = `<TestRun xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010"><Results>
<UnitTestResult testName="Sum.Adds" outcome="Failed"><Output><ErrorInfo><Message>Expected: 3</Message>
<StackTrace>   at Sum.Adds() in <root>/SumTests.cs:line 9</StackTrace></ErrorInfo></Output></UnitTestResult>
<UnitTestResult testName="Sum.Passes" outcome="Passed" /><UnitTestResult testName="Sum.Later" outcome="NotExecuted" />
</Results></TestRun>`;
  expect(await scratchProject({ trx }).run("sleep 0.05; cp trx a.trx; exit 1")).toMatchObject({
    tests: 2,
    causes: [{ file: "SumTests.cs", line: 9, rule: "Sum.Adds", message: "Expected: 3" }],
  });
});

test.each([
  ["a plan at the end", "ok 1\\nok 2\\n1..2", { tests: 2 }],
  ["several documents", "1..1\\nok\\n1..2\\nok\\nok\\nok 1\\n1..1", { tests: 4 }],
  ["words that are no TAP", "ok\\nok then", { tests: null }],
  ["a plan that is not met", "1..3\\nok 1", { tests: null, isUnfinished: true }],
])("TAP with %s", async (_, output, facts) => {
  expect(await scratchProject().run(`printf '${output}\\n'`)).toMatchObject(facts);
});

test.each(["minitest", "phpunit"])(
  "%s has not passed if it ends before its summary",
  async (name) => {
    const project = scratchProject({ output: captured(name) });
    expect((await project.run("head -3 output")).isUnfinished).toBe(true);
  },
);
