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
  - "@qwen-code/audio-capture"
  - esbuild
  - msgpackr-extract
  - node-pty
  - protobufjs
savePrefix: ""
