import { Argument, type Command } from "commander";
import { define, defineReport, lazy } from "./define.ts";

export function addSetupCommands(program: Command): void {
  defineReport(program, "demo", "Watch aos mend typical faults of a scripted model", "aos demo").action(
    lazy(() => import("../demo/demo.ts"), "demo"),
  );

  defineReport(
    program,
    "trust [folder]",
    "Let a project's own plugins, MCP servers and settings apply",
    "aos trust",
    "aos trust --revoke",
  )
    .option("--revoke", "leave them out again")
    .action(lazy(() => import("../setup/trust.ts"), "trust"));

  define(
    program,
    "completion",
    "Print the completion script for a shell",
    'eval "$(aos completion bash)"     # in ~/.bashrc',
    'eval "$(aos completion zsh)"      # in ~/.zshrc, after compinit',
    "aos completion fish | source      # in ~/.config/fish/config.fish",
  )
    .addArgument(new Argument("<shell>").choices(["bash", "zsh", "fish"]))
    .action(lazy(() => import("../completion/scripts.ts"), "printScript"));

  // What those scripts call.
  program.command("__complete [words...]", { hidden: true }).action(async (words: string[]) => {
    await (await import("../completion/candidates.ts")).printCandidates(program, words);
  });
}
