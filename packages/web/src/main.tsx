import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/jetbrains-mono/wght.css";
import "./styles/index.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { queries } from "./api/queries.ts";
import { adoptToken } from "./api/token.ts";
import { App } from "./app.tsx";
import { applyTheme, storedTheme } from "./shell/theme.ts";
import { dropSecondClicks } from "./ui/double-clicks.ts";

adoptToken();
// A tab that is already open gets a new link as no more than a change of fragment.
addEventListener("hashchange", () => adoptToken() && location.reload());
applyTheme(storedTheme());
dropSecondClicks();

createRoot(document.querySelector("#root") as Element).render(
  <StrictMode>
    <QueryClientProvider client={queries}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
