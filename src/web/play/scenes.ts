const FILES = import.meta.glob<string>("./worlds/*.svg", {
  eager: true,
  import: "default",
  query: "?no-inline",
});

/** The address of the picture of each world of any path, by the world's id. */
export const SCENES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(FILES).map(([file, address]) => [file.replace(/.*\/|\.svg/g, ""), address]),
);
