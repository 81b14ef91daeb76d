name: gobsp
description: Compile Quake III maps, with findings as annotations and a cache between runs.

inputs:
  maps:
    description: The maps to compile, as one path or pattern on each line.
    default: maps/*.map
  output:
    description: The folder for the .bsp files.
    default: build
  shard:
    description: This job's share of the maps, as I/N.
    default: 1/1
  flags:
    description: Further flags of gobsp compile, divided by spaces or line breaks.
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/gobsp-cache
        key: gobsp-${{ inputs.shard }}-${{ github.sha }}
        restore-keys: gobsp-${{ inputs.shard }}-
    - name: Install gobsp
      shell: bash
      run: |
        GOBIN="$RUNNER_TEMP/gobsp-bin" go install -C "$GITHUB_ACTION_PATH" -trimpath ./cmd/gobsp
        echo "$RUNNER_TEMP/gobsp-bin" >> "$GITHUB_PATH"
    - name: Compile
      shell: bash
      env:
        INPUT_MAPS: ${{ inputs.maps }}
        INPUT_OUTPUT: ${{ inputs.output }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_FLAGS: ${{ inputs.flags }}
      run: |
        maps=()
        while read -r line; do [ -z "$line" ] || maps+=("$line"); done <<< "${INPUT_MAPS//$'\r'/}"
        flags=()
        while read -ra words; do flags+=("${words[@]}"); done <<< "${INPUT_FLAGS//$'\r'/}"
        GOBSP_CACHE="$RUNNER_TEMP/gobsp-cache" gobsp compile --github-annotations \
          --shard "$INPUT_SHARD" -o "$INPUT_OUTPUT/" "${flags[@]}" -- "${maps[@]}"
