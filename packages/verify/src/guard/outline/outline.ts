import { languageOf } from "../paths.ts";
import { outlineGo } from "./go.ts";
import { outlineJavaLike } from "./java-like.ts";
import { outlinePython } from "./python.ts";
import { outlineRuby } from "./ruby.ts";
import { outlineRust } from "./rust.ts";
import { outlineShell } from "./shell.ts";
import type { Outline } from "./test-case.ts";

/** Null if the file cannot be parsed. The ladder will report that. */
export async function outlineOf(path: string, text: string): Promise<Outline | null> {
  switch (languageOf(path)) {
    case "javascript": {
      // The parser is large, and most commands never need it.
      const { outlineJavaScript } = await import("./javascript.ts");
      return outlineJavaScript(path, text);
    }
    case "python":
      return outlinePython(text);
    case "go":
      return outlineGo(text);
    case "rust":
      return outlineRust(text);
    case "shell":
      return outlineShell(text);
    case "ruby":
      return outlineRuby(text);
    case "java-like":
      return outlineJavaLike(text);
    case null:
      return null;
  }
}
