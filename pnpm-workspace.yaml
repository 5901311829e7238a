packages:
  - packages/*
  - harness
  - eval
  - test
onlyBuiltDependencies:
  - node
  - opencode-ai
ignoredBuiltDependencies:
  - msgpackr-extract
  - node-pty
  - protobufjs
savePrefix: ""
