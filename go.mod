module github.com/gobsp/gobsp

go 1.26.0

require (
	github.com/alecthomas/participle/v2 v2.1.4
	github.com/fsnotify/fsnotify v1.10.1
	github.com/spf13/pflag v1.1.0
)

require golang.org/x/sys v0.51.0 // indirect
