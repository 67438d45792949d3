import { PawlError } from "@pawl/errors";
import type { RunRow } from "../store/runs.ts";

/** No repository that is the run's own is where the run was last seen. */
export class ProjectGone extends PawlError {
  constructor({ id, checkout }: RunRow) {
    super(
      "environment",
      `The project of run ${id} is no longer in ${checkout}.`,
      "If it has been moved, `pawl status` in its new place tells Pawl so.",
    );
  }
}
