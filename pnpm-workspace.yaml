packages:
  - packages/*
  - harness
  - eval
  - test
onlyBuiltDependencies:
  - "@anthropic-ai/claude-code"
  - node
  - opencode-ai
ignoredBuiltDependencies:
  - msgpackr-extract
  - node-pty
  - protobufjs
savePrefix: ""
