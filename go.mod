module github.com/gobsp/gobsp

go 1.26
