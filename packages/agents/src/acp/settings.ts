import {
  methods,
  RequestError,
  type ClientContext,
  type NewSessionResponse,
} from "@agentclientprotocol/sdk";

interface Setting {
  values: string[];
  set(value: string): Promise<unknown>;
}

/** Modes in which an agent asks before it acts, or does not act. The best comes first. */
const carefulModes = ["read-only", "default", "ask", "plan"];

/** Returns why the model cannot be chosen, or null. Going on with another would change the bill unnoticed. */
export async function chooseModel(
  agent: ClientContext,
  session: NewSessionResponse,
  model: string,
): Promise<string | null> {
  const setting = configOption(agent, session, "model") ?? olderModelSetting(agent, session);
  if (setting === null) {
    return "it offers no choice of model. Drop --model, and name the model in its own arguments";
  }
  try {
    // Agents accept more names than they list, so the name is not checked here.
    await setting.set(model);
    return null;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const offered = setting.values.slice(0, 20).join(", ") || "its own";
    return `it refused the model ${model} (${error.message}). Give --model one of: ${offered}`;
  }
}

/** An agent that was started with permission checks off never asks, so Pawl could not refuse its writes. */
export async function chooseReadOnlyMode(
  agent: ClientContext,
  session: NewSessionResponse,
): Promise<void> {
  const { values, ...setting } = configOption(agent, session, "mode") ?? modes(agent, session);
  // Copilot's modes are addresses that end in "#plan" and the like.
  const [mode] = carefulModes.flatMap((name) =>
    values.filter((value) => value.split("#").at(-1) === name),
  );
  if (mode !== undefined) await setting.set(mode);
}

function configOption(
  agent: ClientContext,
  { sessionId, configOptions }: NewSessionResponse,
  category: string,
): Setting | null {
  const option = configOptions?.find((each) => each.category === category);
  if (option?.type !== "select") return null;
  return {
    values: option.options
      .flatMap((entry) => ("group" in entry ? entry.options : [entry]))
      .map(({ value }) => value),
    set: (value) =>
      agent.request(methods.agent.session.setConfigOption, {
        sessionId,
        configId: option.id,
        value,
      }),
  };
}

function modes(agent: ClientContext, session: NewSessionResponse): Setting {
  const { sessionId } = session;
  return {
    values: session.modes?.availableModes.map(({ id }) => id) ?? [],
    set: (modeId) => agent.request(methods.agent.session.setMode, { sessionId, modeId }),
  };
}

/** The protocol has dropped this method, but Gemini CLI has no other. */
function olderModelSetting(
  agent: ClientContext,
  session: NewSessionResponse & { models?: { availableModels?: { modelId: string }[] } },
): Setting | null {
  const { sessionId, models } = session;
  if (!models) return null;
  return {
    values: models.availableModels?.map(({ modelId }) => modelId) ?? [],
    set: (modelId) => agent.request("session/set_model", { sessionId, modelId }),
  };
}
