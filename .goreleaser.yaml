version: 2
project_name: gobsp

builds:
  - main: ./cmd/gobsp
    env: [CGO_ENABLED=0]
    goos: [linux, windows, darwin]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    # The version comes from the git tag, which the Go toolchain records by itself.
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: "gobsp_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, docs, examples, testmaps/demo, internal/tool/view/web/lib/three.LICENSE]

checksum:
  name_template: checksums.txt
