/** A kind that no release has: a task whose title starts with "Tidy" may only touch `.tmp` files. */
export const tidy = ({ title }) =>
  title.startsWith("Tidy")
    ? {
        facesAllRungs: true,
        brief: () => ({ scope: "part", text: "Remove what is not needed, and add nothing." }),
        title: ({ spec }) => spec.title.toUpperCase(),
        gates: [
          ({ work }) =>
            work.change.files.every((file) => file.endsWith(".tmp"))
              ? [{ kind: "guard", message: "It has tidied up." }]
              : { kind: "guard", hits: ["Only .tmp files may go."], waivable: false },
        ],
      }
    : null;
