import type { IssueLinkSchema, IssueSchema, LabelSchema } from "@gitbeaker/core";
import { inBatches } from "../http/batches.ts";
import type { ForgePlace } from "../tracker/forge-place.ts";
import { labelsNamed } from "../tracker/labels.ts";
import type { Listed, Source } from "../tracker/source.ts";
import { childrenOf } from "./children.ts";
import { historyOf } from "./issue-history.ts";
import { commentsAt } from "./talk.ts";
import { projectPath } from "./wire.ts";

type Item = Listed & { labelIds: number[] };

export function issues(place: ForgePlace, label: string): Source<Item> {
  const { api } = place.connection;
  const project = async (): Promise<string> => projectPath((await place.repository()).id);

  async function itemsOf(found: IssueSchema[], labelIds: number[] = []): Promise<Item[]> {
    const children = await childrenOf(
      place,
      found.map(({ iid }) => String(iid)),
    );
    return found.map((issue) => ({
      id: String(issue.iid),
      url: issue.web_url,
      reference: `#${issue.iid}`,
      title: issue.title,
      body: issue.description ?? "",
      createdAt: Date.parse(issue.created_at),
      updatedAt: Date.parse(issue.updated_at),
      stamp: issue.user_notes_count,
      children: children.get(String(issue.iid)) ?? [],
      labelIds,
    }));
  }

  return {
    // A note moves its issue's update time at most once a minute.
    settleMs: 65_000,
    thread: place.thread(({ id }) => commentsAt(api, `${projectPath(id)}/issues`)),

    async matching() {
      // With those of the groups above it.
      const all = await api.list<LabelSchema>(`${await project()}/labels`);
      const labels = labelsNamed(all, label, await place.title());
      const [{ name }] = labels;
      // In a filter, these two mean "no label" and "any label".
      const filter = /^(none|any)$/i.test(name) ? null : { labels: name };
      const query = { state: "opened", order_by: "created_at", sort: "asc", ...filter };
      const found = await api.list<IssueSchema>(`${await project()}/issues`, query);
      return itemsOf(
        found.filter((issue) => (issue.labels as string[]).includes(name)),
        labels.map(({ id }) => id),
      );
    },

    subIssues: (ids) =>
      inBatches(
        ids.filter((id) => !id.includes("#")),
        async (batch) => {
          const path = `${await project()}/issues?${batch.map((id) => `iids[]=${id}`).join("&")}`;
          return itemsOf(await api.list<IssueSchema>(path, { state: "opened" }));
        },
      ),

    history: async (issue) =>
      historyOf(place, `${await project()}/issues/${issue.id}`, issue.labelIds),

    async blockers({ id }) {
      type Link = IssueLinkSchema & { references: { full: string } };
      const links = await api.list<Link>(`${await project()}/issues/${id}/links`);
      return Promise.all(
        links
          .filter(({ link_type }) => link_type === "is_blocked_by")
          .map(async ({ references, iid, state }) => ({
            id: await place.nameOf(references.full.replace(/#\d+$/, ""), iid),
            isOpen: state !== "closed",
          })),
      );
    },
  };
}
