/** Of files in a programming language, whether or not Pawl can detect its toolchain. */
export const CODE_EXTENSIONS: readonly string[] = [
  "js jsx mjs cjs ts tsx mts cts vue svelte py go rs java kt scala groovy cs fs vb rb php",
  "c cc cpp cxx h hpp swift m dart ex exs erl hs ml clj lua pl pm zig jl sh bash",
].flatMap((line) => line.split(" ").map((name) => `.${name}`));
