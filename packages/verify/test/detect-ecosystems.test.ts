import { expect, test } from "vitest";
import { detect, rungsOf } from "./detect-harness.ts";

const cmake = (options = "") => `cmake -S . -B build${options} && cmake --build build --parallel 4`;
const ctest = "ctest --test-dir build --output-on-failure";
const phpunit = { "require-dev": { "phpunit/phpunit": "^11" } };
const testProject = '<PackageReference Include="xunit" />';

test.each([
  [{ "pom.xml": "" }, ["maven-test: mvn -B test"]],
  [{ "pom.xml": "", mvnw: "", "build.gradle": "", gradlew: "" }, ["maven-test: ./mvnw -B test"]],
  [{ "pom.xml": "", "build.gradle": "", gradlew: "" }, ["gradle-check: ./gradlew check"]],
  [{ "settings.gradle.kts": "" }, ["gradle-check: gradle check"]],

  [{ "Shop.sln": "" }, ["dotnet-test: dotnet test", "dotnet-build: dotnet build"]],
  [
    { "My Shop.slnx": "", "My Shop.Samples.sln": "" },
    ["dotnet-test: dotnet test 'My Shop.slnx'", "dotnet-build: dotnet build 'My Shop.slnx'"],
  ],
  [{ "Shop.csproj": "" }, ["dotnet-build: dotnet build"]],
  [{ "Shop.csproj": "", "Checks.csproj": testProject }, ["dotnet-test: dotnet test Checks.csproj"]],

  [{ Rakefile: "task :test" }, ["rake-test: rake test"]],
  [{ Gemfile: "", Rakefile: "Rake::TestTask.new do |t|" }, ["rake-test: bundle exec rake test"]],
  [{ Gemfile: "", Rakefile: "Rake::TestTask.new(:spec)" }, ["rake-spec: bundle exec rake spec"]],
  [{ Gemfile: "", Rakefile: "Rake::TestTask.new(:bench)\ntask :tests_list" }, []],
  [{ Gemfile: 'gem "rspec"', "spec/a_spec.rb": "" }, ["rspec: bundle exec rspec"]],
  [
    { Gemfile: "", ".rspec": "", "spec/a_spec.rb": "", "bin/rails": "", "test/mail.txt": "" },
    ["rspec: bundle exec rspec"],
  ],
  [{ Gemfile: "", "bin/rails": "", "test/a_test.rb": "" }, ["rails-test: bin/rails test"]],

  [{ "composer.json": { scripts: { test: "phpunit" } } }, ["composer-test: composer test"]],
  [{ "composer.json": phpunit, "phpunit.xml.dist": "" }, ["phpunit: vendor/bin/phpunit"]],
  [{ "composer.json": phpunit, "tests/ATest.php": "" }, ["phpunit: vendor/bin/phpunit tests"]],
  [{ "composer.json": {}, artisan: "", "phpunit.xml": "" }, ["artisan-test: php artisan test"]],
  [
    {
      "composer.json": { ...phpunit, scripts: { test: ["@fix", "phpunit"], fix: "pint" } },
      "phpunit.xml": "",
    },
    ["phpunit: vendor/bin/phpunit"],
  ],
  [{ "composer.json": "{" }, []],

  [
    { "deno.jsonc": '// Tasks\n{ "tasks": { "test": "deno test -R", } }' },
    ["deno-test: deno task test"],
  ],
  [
    { "deno.json": { lint: {}, tasks: { test: "deno test --watch" } }, "src/a_test.ts": "" },
    ["deno-lint: deno lint", "deno-test: deno test --allow-all"],
  ],
  [{ "deno.json": {}, "main.ts": "" }, ["deno-check: deno check ."]],
  [{ "deno.json": {}, "package.json": { scripts: { test: "vitest" } } }, ["test: npm run test"]],

  [{ "CMakeLists.txt": "project(a)\n# enable_testing()" }, [`cmake-build: ${cmake()}`]],
  [
    { "CMakeLists.txt": 'option(DISABLE_TESTS "" OFF)\nenable_testing()\nadd_test(a a)' },
    [`ctest: ${cmake()} && ${ctest} --no-tests=error`],
  ],
  [{ "CMakeLists.txt": "include(CTest)" }, [`ctest: ${cmake()} && ${ctest}`]],
  [
    { "CMakeLists.txt": 'option(A_BUILD_TESTS "Tests" OFF)\nenable_testing()', "test/a.c": "" },
    [`ctest: ${cmake(" -DA_BUILD_TESTS=ON")} && ${ctest} --no-tests=error`],
  ],
  [{ "CMakeLists.txt": "project(a)", "Cargo.toml": "[package]" }, ["cargo-test: cargo test"]],

  [{ Makefile: "test:\n\ttrue\n" }, ["make-test: make test"]],
  [{ "test/Makefile": "test: unit\n\t./unit\n" }, ["make-test: make -C test test"]],
  [{ GNUmakefile: "all check: a\n\t./a\n" }, ["make-check: make check"]],
  [{ Makefile: ".PHONY: test\ntest := 1\nall:\n\techo test: no\n" }, []],
  [{ Makefile: "test: db\n\t./t\ndb:\n\tdocker compose up -d\n" }, []],
  [{ Makefile: "test:\n\tcargo test\n", "Cargo.toml": "[package]" }, ["cargo-test: cargo test"]],
])("%j has the rungs %j", async (tree, expected) => {
  expect(await rungsOf(tree)).toEqual(expected);
});

test.each([
  [{ "a.sln": "", ".config/dotnet-tools.json": "" }, [/^dotnet tool restore$/, /^dotnet restore$/]],
  [{ Gemfile: "", Rakefile: "task :test" }, [/path vendor\/bundle && bundle install/]],
  [{ Gemfile: 'gem "cocoapods"' }, []],
  [
    { "composer.json": {}, artisan: "", "phpunit.xml": "", ".env.example": "" },
    [/^composer install/, /artisan key:generate/],
  ],
  [{ "deno.json": {}, "deno.lock": "" }, [/^deno install --frozen$/]],
])("%j has its setup", async (tree, expected) => {
  const { setup } = await detect(tree);
  expect(setup.map(({ run }) => run)).toEqual(expected.map((run) => expect.stringMatching(run)));
});
