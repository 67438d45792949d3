import { standIn } from "./stand-in.ts";
import type { Scene, Subject, Trouble } from "./subject.ts";

export interface Recording {
  events: unknown[];
  status: number;
  /** A shell script for what else the program did, such as writing a file or to stderr. */
  also?: string;
}

export interface Recordings extends Partial<Record<Trouble, Recording>> {
  finished: Recording;
  /** The final message in `finished`, which each scene replaces with its own. */
  message?: string;
  /** The event in which the program repeats its prompt. */
  echo?(prompt: string): unknown;
}

const junk = ["Not JSON", "", "{", "null", "3", "[[]]", "{}", { type: "new", error: "HTTP 401" }];

/** Brings each case about with a stand-in for the program that replays a stream. */
export function replaying(program: string, recordings: Recordings): Subject["arrange"] {
  return (scene) => {
    const { events, status, also = "" } = recordingOf(scene, recordings);
    const end = scene.kind === "hang" ? "sleep 600" : `exit ${status}`;
    return { env: standIn(program, events, `${also}\n${end}`) };
  };
}

function recordingOf(scene: Scene, recordings: Recordings): Recording {
  if (!("message" in scene)) {
    const recording = recordings[scene.kind];
    if (recording === undefined) throw new Error(`There is no recording of ${scene.kind}.`);
    return recording;
  }
  const { finished, message = "All done. <promise>COMPLETE</promise>" } = recordings;
  let events = JSON.parse(JSON.stringify(finished.events), (_, value) =>
    value === message ? scene.message : value,
  );
  if (scene.kind === "junk") events = [...junk, ...events.flatMap((event) => [event, ...junk])];
  if (scene.kind === "echo" && recordings.echo) events.unshift(recordings.echo(scene.prompt));
  return { ...finished, events };
}
