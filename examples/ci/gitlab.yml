# Copy to .gitlab-ci.yml, and set GOBSP_REPOSITORY to a git URL of gobsp in the project's variables.
maps:
  image: golang:1.26
  parallel: 2
  variables:
    GOBSP_CACHE: $CI_PROJECT_DIR/.gobsp-cache
  cache:
    key: gobsp-$CI_NODE_INDEX
    paths: [.gobsp-cache]
  script:
    - git clone --depth 1 "$GOBSP_REPOSITORY" .gobsp-source
    - go install -C .gobsp-source -trimpath ./cmd/gobsp
    - gobsp compile maps/*.map -o build/ --strict --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL"
  artifacts:
    paths: [build]
