// The package has no types. These are the parts of it that are used here.
declare module "saxen" {
  export class Parser {
    /** Values and text come with their entities still encoded. */
    on(event: "openTag", handle: (name: string, attributes: () => Record<string, string>) => void): this;
    on(event: "closeTag" | "text" | "cdata", handle: (value: string) => void): this;
    /** Throws if the XML is malformed. */
    parse(xml: string): void;
  }
}
