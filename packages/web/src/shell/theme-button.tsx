import { Moon, Sun, SunMoon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../ui/controls.tsx";
import { applyTheme, storedTheme } from "./theme.ts";

const ICONS = { system: SunMoon, light: Sun, dark: Moon };
const NEXT = { system: "light", light: "dark", dark: "system" } as const;

export function ThemeButton(): ReactNode {
  const [theme, setTheme] = useState(storedTheme);
  const next = NEXT[theme];
  const change = (): void => {
    applyTheme(next);
    setTheme(next);
  };
  return <IconButton icon={ICONS[theme]} label={`Theme: ${theme}. Change to ${next}`} data-repeats onClick={change} />;
}
