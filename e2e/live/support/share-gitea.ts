import { startGitea } from "../../../scripts/gitea.mjs";

/** One server for every test file, since it is slow to start. */
export default async function shareGitea() {
  const { url, password, stop } = await startGitea();
  process.env.E2E_GITEA = JSON.stringify({ url, password });
  return stop;
}
