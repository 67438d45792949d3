import type {
  PermissionOption,
  RequestPermissionOutcome,
  ToolKind,
} from "@agentclientprotocol/sdk";

/** "Once" comes first, since an agent may save "always" in the user's settings. */
export function decide(
  options: PermissionOption[],
  tool: ToolKind,
  readOnly: boolean,
): RequestPermissionOutcome {
  const isAllowed = !readOnly || tool === "read" || tool === "search";
  const wanted = isAllowed ? ["allow_once", "allow_always"] : ["reject_once"];
  const [option] = wanted.flatMap((kind) => options.filter((each) => each.kind === kind));
  return option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" };
}
