# Copy to .github/workflows/maps.yml.
name: maps
on: [push, pull_request]

permissions:
  contents: read
  security-events: write

jobs:
  compile:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v5
      - uses: gobsp/gobsp@main
        with:
          maps: maps/*.map
          shard: ${{ matrix.shard }}/2
          flags: --strict --sarif gobsp.sarif
      - uses: github/codeql-action/upload-sarif@v4
        if: always()
        with:
          sarif_file: gobsp.sarif
          category: maps-${{ matrix.shard }}
      - uses: actions/upload-artifact@v4
        with:
          name: maps-${{ matrix.shard }}
          path: build/
