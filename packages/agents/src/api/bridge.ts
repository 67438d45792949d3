import { realpath } from "node:fs/promises";
import { readAssignment } from "../bridge/assignment.ts";
import { Reporter } from "../bridge/reporter.ts";
import { connect } from "./connect.ts";
import { converse } from "./converse.ts";
import { parseModel } from "./vendors.ts";

// The SDK would print them on stdout.
globalThis.AI_SDK_LOG_WARNINGS = false;

const assignment = await readAssignment();
const reporter = new Reporter();
const model = parseModel(assignment.model);
if (model === null) throw new Error(`There is no vendor for the model ${assignment.model}`);

const env = { ...process.env };
for (const name of model.vendor.keyVariables) delete env[name];
const workplace = { root: await realpath("."), env, onProgress: () => reporter.alive() };

reporter.end(await converse(connect(model, process.env), assignment, workplace, reporter));
