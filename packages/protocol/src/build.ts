import manifest from "../../../package.json" with { type: "json" };

declare const AOS_BUILD: number | undefined;

/** When this bundle was built; 0 when run from source. */
export const BUILD: number = typeof AOS_BUILD === "number" ? AOS_BUILD : 0;
export const VERSION: string = manifest.version;
/** `aos worker link` begins with this, its version and its worker's id, for a machine of any version to read. */
export const LINK_GREETING = "aos-link";
