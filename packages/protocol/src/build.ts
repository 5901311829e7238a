import manifest from "../../../package.json" with { type: "json" };

declare const AOS_BUILD: number | undefined;

/** When this bundle was built; 0 when run from source. */
export const BUILD: number = typeof AOS_BUILD === "number" ? AOS_BUILD : 0;
export const VERSION: string = manifest.version;
