import { unknownUsage } from "@pawl/engine/ports";
import { captured } from "../harness.ts";
import { replaying, upTo } from "../replay.ts";
import type { Subject } from "../subject.ts";

// Written from the documentation and from public reports of its errors, and not captured.
const dies = (error: string) => ({ events: [], status: 1, also: `echo "${error}" >&2` });
const finished = { events: captured("ok", "cursor"), status: 0 };

export const subject: Subject = {
  arrange: replaying("cursor-agent", {
    finished,
    "sign-in": dies("Error: Authentication required. Please run 'agent login' first."),
    "cannot-pay": dies("Error: You have an unpaid invoice"),
    "no-model": dies("Cannot use this model: nonesuch"),
    busy: upTo(finished, '"started"'),
    silent: upTo(finished, '"completed"'),
    "rate-limit": dies("Error: You've hit your usage limit"),
    outage: dies("Error: [unavailable] getaddrinfo ENOTFOUND"),
    failed: dies("Error: The context is too long"),
    echo: (text) => ({ type: "user", message: { content: [{ type: "text", text }] } }),
  }),
  usage: unknownUsage,
  limitEndsAt: null,
  outerSession: ["CURSOR_AGENT", "CURSOR_TRACE_ID"],
  lacks: {
    pending: "Its documented events tell of nothing in the background.",
    server: "Its documented events tell of nothing in the background.",
  },
};
