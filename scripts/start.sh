#!/bin/sh
# Runs aos as if the user had called it directly. npm has moved to this checkout and put its programs first on PATH,
# and the agents' tools would inherit both.
aos=$PWD/packages/cli/bin/aos
PATH=${PATH#*node-gyp-bin:}
cd "$INIT_CWD" && exec "$aos" "$@"
