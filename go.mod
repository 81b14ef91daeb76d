module github.com/gobsp/gobsp

go 1.26.0

require github.com/spf13/pflag v1.1.0

require (
	github.com/fsnotify/fsnotify v1.10.1 // indirect
	golang.org/x/sys v0.51.0 // indirect
)
