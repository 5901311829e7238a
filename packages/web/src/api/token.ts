const STORAGE_KEY = "aos.token";

/** Moves the token from the link that `aos ui` opened into storage. Says whether there was one. */
export function adoptToken(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return false;
  localStorage.setItem(STORAGE_KEY, token);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/** Encoded, so that a mangled link gives a wrong token rather than a header that cannot be sent. */
export function authorization(): string {
  return `Bearer ${encodeURIComponent(localStorage.getItem(STORAGE_KEY) ?? "")}`;
}
