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
  - protobufjs
savePrefix: ""
