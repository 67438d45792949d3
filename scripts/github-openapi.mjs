// Cuts GitHub's published OpenAPI document down to the requests that Pawl makes, for the live tests.
// The whole of it is too large to install: `node scripts/github-openapi.mjs FILE`, where FILE is
// generated/api.github.com.json of the package @octokit/openapi.
import { readFileSync, writeFileSync } from "node:fs";

const repo = "/repos/{owner}/{repo}";
const wanted = [
  "get /user",
  `get ${repo}`,
  `get ${repo}/actions/jobs/{job_id}/logs`,
  `get ${repo}/collaborators/{username}/permission`,
  `get ${repo}/commits/{ref}/check-runs`,
  `get ${repo}/commits/{ref}/status`,
  `get ${repo}/issues/{issue_number}/comments`,
  `post ${repo}/issues/{issue_number}/comments`,
  `post ${repo}/issues/{issue_number}/labels`,
  `patch ${repo}/issues/comments/{comment_id}`,
  `get ${repo}/pulls`,
  `post ${repo}/pulls`,
  `get ${repo}/pulls/{pull_number}`,
  `patch ${repo}/pulls/{pull_number}`,
  `get ${repo}/pulls/{pull_number}/comments`,
  `post ${repo}/pulls/{pull_number}/requested_reviewers`,
  `get ${repo}/pulls/{pull_number}/reviews`,
];

const document = JSON.parse(readFileSync(process.argv[2], "utf8"));

/** With references resolved, and without the prose. */
function bare(value) {
  if (Array.isArray(value)) return value.map(bare);
  if (value === null || typeof value !== "object") return value;
  if (value.$ref) {
    const keys = value.$ref.split("/").slice(1);
    return bare(keys.reduce((parent, key) => parent[key], document));
  }
  const isProse = ([key, entry]) =>
    /^(examples?|x-.*)$/.test(key) || (key === "description" && typeof entry === "string");
  const kept = Object.entries(value).filter((entry) => !isProse(entry));
  return Object.fromEntries(kept.map(([key, entry]) => [key, bare(entry)]));
}

const operations = wanted.map((name) => {
  const [method, path] = name.split(" ");
  const { parameters = [], requestBody } = document.paths[path][method];
  return bare({ method, path, parameters, body: requestBody?.content["application/json"].schema });
});
const { title, version, license } = document.info;
writeFileSync(
  new URL("../e2e/live/fixtures/github-openapi.json", import.meta.url),
  `${JSON.stringify({ title, version, license, operations }, null, 1)}\n`,
);
