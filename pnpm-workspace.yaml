packages:
  - packages/*
  - harness
  - test
onlyBuiltDependencies:
  - node
  - opencode-ai
ignoredBuiltDependencies:
  - protobufjs
savePrefix: ""
