export type * from "./driver.ts";
export type * from "./profile.ts";
