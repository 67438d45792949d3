import { createProject, planOf, type Project } from "../../support/project.ts";
import { startProxy } from "./forges/proxy.ts";
import { createRepository, createUser, type MergeStyle } from "./gitea.ts";

/** Red while a line `needs FILE` names a file that is not there, or a line `not FILE` one that is. */
const check = `echo climb >> "$SCRATCH/climbs"
for file in $(git grep -h '^needs ' | cut -c7-); do test -e $file || { echo "error: no $file"; exit 1; }; done
for file in $(git grep -h '^not ' | cut -c5-); do test ! -e $file || { echo "error: $file"; exit 1; }; done
`;

type Slice = Record<"id" | "url" | "branch" | "state", string> &
  Record<"tasks" | "waitsFor", string[]>;

let people: Promise<Awaited<ReturnType<typeof createUser>>[]> | undefined;

/** A project on Gitea whose tasks `T1`, `T2`… each run a script. `agent` gives other tasks theirs. */
export async function shippingProject(
  scripts: string[],
  { files = {}, config = {}, tasks = [] as object[] } = {},
) {
  const project = createProject({
    "prd.json": planOf(scripts.map((_, index) => tasks[index] ?? {})),
    "check.sh": check,
    ...files,
  });
  const agentCommand = project.agent('sh "$SCRATCH/$PAWL_TASK_ID.sh"');
  const configure = (more: object) => {
    const ladder = [{ name: "check", run: "sh check.sh" }];
    const all = { agentCommand, ladder, attempts: 1, maxIterations: 0, ...more };
    project.write({ "pawl.config.json": JSON.stringify(all) });
  };
  const agent = (id: string, script: string) =>
    project.write({ [`${project.scratch}/${id}.sh`]: `mkdir -p a b c d\n${script}` });
  configure(config);
  scripts.forEach((script, index) => agent(`T${index + 1}`, script));
  const climbs = () => project.lines("climbs").length;
  return { ...(await onGitea(project)), agent, configure, climbs };
}

export type Shipping = Awaited<ReturnType<typeof onGitea>>;

/** Pushes the project to a new repository, to which Pawl's user may write. */
export async function onGitea(project: Project) {
  const [owner, bot, stranger] = await (people ??= Promise.all(
    ["owner", "bot", "stranger"].map(createUser),
  ));
  const repository = await createRepository(owner, { empty: true, writers: [bot] });
  repository.connect(project, bot);
  project.git("push", "-q", "origin", "main");

  let slices: Slice[] = [];
  const sliceOf = (task: string) => slices.findLast(({ tasks: ids }) => ids.includes(task))!;
  const numberOf = (task: string) => Number(sliceOf(task).url.split("/").at(-1));
  /** A branch as the forge has it now. */
  const fetched = (branch: string) => {
    project.git("fetch", "-q", repository.cloneUrl, `+${branch}:refs/seen`);
    return project.git("rev-parse", "refs/seen");
  };
  /** Gives a line for each slice, such as `T2 waiting for T1`. */
  const readPass = (json: string): string[] => {
    const shipped = JSON.parse(json);
    slices = shipped.slices;
    const nameOf = (id: string) => slices.find((slice) => slice.id === id)!.tasks.join("+");
    return shipped.slices.map(({ id, state, waitsFor }) =>
      [nameOf(id), state, ...waitsFor.flatMap((other) => ["for", nameOf(other)])].join(" ").trim(),
    );
  };
  return {
    project,
    repository,
    owner,
    bot,
    stranger,
    fetched,
    sliceOf,
    numberOf,
    headOf: (task: string) => fetched(sliceOf(task).branch),
    merge: (task: string, style: MergeStyle = "squash") => repository.merge(numberOf(task), style),
    readPass,
    /** One pass. */
    ship: async (...args: string[]) =>
      readPass((await project.exits(0, "ship", "--json", ...args)).stdout),
    /** From now on Pawl reaches the forge through a proxy, with git too. */
    behindProxy: async () => {
      const proxy = await startProxy(owner.url);
      project.git("remote", "set-url", "origin", `${proxy.url}/${repository.name}.git`);
      return proxy;
    },
  };
}
