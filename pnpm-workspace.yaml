packages:
  - packages/*
  - harness
  - test
onlyBuiltDependencies:
  - node
  - opencode-ai
ignoredBuiltDependencies:
  - msgpackr-extract
  - protobufjs
savePrefix: ""
