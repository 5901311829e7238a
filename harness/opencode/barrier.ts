/** A module that exports `then` is a promise to whoever imports it, and this one never settles. */
// oxlint-disable-next-line unicorn/no-thenable
export function then(): void {}
