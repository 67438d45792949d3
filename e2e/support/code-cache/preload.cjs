// Keeps V8's compiled code for the CLI's chunks beside this file. The tests start the CLI over a
// thousand times, and Node 20 would compile it anew for each. The source that runs is the same.
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const v8 = require("node:v8");
const vm = require("node:vm");

// V8 rejects code that was cached under other flags, so they change here and never again. The CLI's
// own flag only saves memory, and the optimizer costs a process this short more than it saves.
// Node's modules have a cache too, so those that most commands need are loaded first.
for (const name of ["child_process", "crypto", "fs/promises", "os", "tty"]) require(`node:${name}`);
v8.setFlagsFromString("--no-opt");
v8.setFlagsFromString = () => {};

// Taken before a crash sweep's preload, for which these would be crash points.
const { renameSync, writeFileSync } = fs;
const load = Module._extensions[".js"];

Module._extensions[".js"] = (module, filename) => {
  const isChunk =
    module !== process.mainModule && path.dirname(filename) === process.mainModule?.path;
  if (!isChunk || !filename.endsWith(".cjs")) return load(module, filename);

  // A chunk's name holds the hash of its text.
  const file = path.join(__dirname, `${path.basename(filename)}.v8`);
  const cachedData = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  const source = Module.wrap(fs.readFileSync(filename, "utf8"));
  const script = new vm.Script(source, { filename, cachedData });
  if (script.cachedDataRejected) writeFileSync(`${file}.rejected`, "");
  // At the end, so that it includes the functions that were compiled when first called.
  if (!cachedData) process.once("exit", () => save(file, script));
  const require = Module.createRequire(filename);
  script.runInThisContext()(module.exports, require, module, filename, path.dirname(filename));
};

function save(file, script) {
  writeFileSync(`${file}.${process.pid}`, script.createCachedData());
  renameSync(`${file}.${process.pid}`, file);
}
