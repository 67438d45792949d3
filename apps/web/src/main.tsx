import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { queries } from "./api/queries.ts";
import { followLink } from "./api/session.ts";
import { App } from "./app.tsx";

const element = document.querySelector("#root");
const root = element && createRoot(element);

function show(linkProblem: string | null): void {
  root?.render(
    <QueryClientProvider client={queries}>
      <App linkProblem={linkProblem} />
    </QueryClientProvider>,
  );
}

void followLink().then((link) => show(link?.problem ?? null));
addEventListener("hashchange", () => {
  void followLink().then((link) => link && (link.problem ? show(link.problem) : location.reload()));
});
