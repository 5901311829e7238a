import { print } from "../terminal/output.ts";

// Each passes the words up to the cursor to `aos __complete`, which prints a candidate, a tab and a description a line.
// Where that prints nothing, the shell completes file names.
const SCRIPTS = {
  bash: `_aos() {
  local -a words
  local line=\${COMP_LINE:0:COMP_POINT} candidate
  read -ra words <<< "$line"
  [[ $line == *[[:space:]] ]] && words+=("")
  # Bash starts a new word after a colon, and model names have them.
  local typed=\${words[\${#words[@]}-1]}
  local kept=\${typed%"\${typed##*:}"}
  COMPREPLY=()
  while IFS=$'\\t' read -r candidate _; do
    COMPREPLY+=("\${candidate#"$kept"}")
  done < <(aos __complete -- "\${words[@]:1}" 2> /dev/null)
}
complete -o default -F _aos aos`,
  zsh: `_aos() {
  local -a candidates
  candidates=(\${(f)"$(aos __complete -- "\${(@)words[2,CURRENT]}" 2> /dev/null)"})
  if (( ! $#candidates )); then _files; return; fi
  candidates=("\${(@)candidates//:/\\\\:}")
  candidates=("\${(@)candidates/$'\\t'/:}")
  _describe aos candidates
}
compdef _aos aos`,
  fish: `function __aos_complete
  set -l typed (commandline -ct)
  set -l candidates (aos __complete -- (commandline -opc)[2..] "$typed" 2> /dev/null)
  if set -q candidates[1]
    printf '%s\\n' $candidates
  else
    __fish_complete_path "$typed"
  end
end
complete -c aos -f -a '(__aos_complete)'`,
};

export function printScript(shell: keyof typeof SCRIPTS): void {
  print(SCRIPTS[shell]);
}
