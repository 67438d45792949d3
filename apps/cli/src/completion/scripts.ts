// Each script asks `pawl` at every Tab, so a saved copy fits later versions too. The answer is a line
// with `files`, `folders` or `words`, and then a line for each word, with its description after a tab.

export type Shell = "bash" | "zsh" | "fish";

// It keeps to Bash 3.2, which macOS has: there is no `mapfile`, and `compopt` may fail.
const bash = `_pawl() {
  local kind word rest quoted
  COMPREPLY=()
  {
    read -r kind
    while IFS=$'\\t' read -r word rest; do
      printf -v quoted %q "$word"
      COMPREPLY+=("$quoted")
    done
  } < <(command pawl completion bash -- "\${COMP_WORDS[@]:1:COMP_CWORD-1}" "$2" 2>/dev/null)
  case $kind in
    files) compopt -o default 2>/dev/null || COMPREPLY=($(compgen -f -- "$2")) ;;
    folders) compopt -o dirnames 2>/dev/null || COMPREPLY=($(compgen -d -- "$2")) ;;
  esac
}
complete -F _pawl pawl
`;

const zsh = `#compdef pawl
_pawl() {
  local line
  local -a answer described
  answer=("\${(@f)$(command pawl completion zsh -- "\${(@Q)words[2,CURRENT-1]}" "\${(Q)PREFIX}" 2>/dev/null)}")
  case $answer[1] in
    files) _files ;;
    folders) _files -/ ;;
    *)
      for line in "\${(@)answer[2,-1]}"; do
        described+=("\${\${line//:/\\\\:}/$'\\t'/:}")
      done
      _describe pawl described
      ;;
  esac
}
# As a file in $fpath, this is itself the function that is called.
if [[ $funcstack[1] == _pawl ]]; then _pawl "$@"; else compdef _pawl pawl; fi
`;

const fish = `function __pawl_complete
    set -l typed (commandline -ct)
    set -l answer (command pawl completion fish -- (commandline -opc)[2..] "$typed" 2>/dev/null)
    switch "$answer[1]"
        case files
            __fish_complete_path "$typed"
        case folders
            __fish_complete_directories "$typed"
        case words
            string join \\n -- $answer[2..]
    end
end
complete -c pawl -f -a '(__pawl_complete)'
`;

export const scripts: Record<Shell, string> = { bash, zsh, fish };
