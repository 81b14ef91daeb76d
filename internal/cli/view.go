package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/build/watch"
	"github.com/gobsp/gobsp/internal/tool/view"
)

func viewCommand() command {
	return command{
		name:     "view",
		operands: "BSP|MAP",
		summary:  "show a level in the browser, and follow every save",
		details: "Open the address that it prints. A .map is built in memory, as a draft and then with its own settings;\n" +
			"no file is written. Only this machine can connect. It ends with Ctrl-C.",
		examples: []string{"gobsp view maps/level.map", "gobsp view pak0.pk3:maps/q3dm1.bsp --port 0"},
		compiles: true,
		setup: func(flags *pflag.FlagSet) action {
			port := flags.Uint16("port", 8046, "listen on this `PORT`; 0 takes any free one")
			return func(s *session, operands []string) error { return runView(s, operands[0], *port) }
		},
	}
}

func runView(s *session, path string, port uint16) error {
	if info, err := os.Stat(onDisk(path)); err != nil {
		return err
	} else if info.IsDir() {
		return usagef("%s is a folder; name a .map or a .bsp in it", path)
	}
	if err := s.startBuilder(true); err != nil {
		return err
	}
	live := &liveView{session: s, path: path, server: view.NewServer(path)}
	defer live.hold(nil)
	rebuild := live.compile
	if strings.EqualFold(filepath.Ext(path), ".bsp") {
		// The viewer waits for faults in a map to be fixed, but a wrong file name or flag ends it.
		if _, _, err := live.read(); err != nil {
			return err
		}
		rebuild = live.reload
	} else if _, err := s.openGame(path); errors.As(err, new(usageError)) {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	if err != nil {
		return fmt.Errorf("port %d is busy or not allowed; choose another with --port, or any free one with --port 0: %w", port, err)
	}
	ctx, stop := context.WithCancelCause(s.ctx)
	server := &http.Server{Handler: live.server, ReadHeaderTimeout: 10 * time.Second}
	go func() { stop(server.Serve(listener)) }()
	defer func() { _ = server.Close() }()
	if err := s.announceAddress("http://" + listener.Addr().String() + "/"); err != nil {
		return err
	}
	err = watch.Run(ctx, onDisk(path), rebuild)
	switch {
	case s.ctx.Err() != nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	return err
}

// announceAddress prints at once, also with --json, since the command goes on until it is stopped.
func (s *session) announceAddress(url string) error {
	s.result(struct {
		URL string `json:"url"`
	}{url}, func(w io.Writer) { fmt.Fprintln(w, url) })
	if s.json {
		return cmp.Or(s.printDocument(nil), s.outputFailure())
	}
	s.remarkf("open that address in a browser; Ctrl-C ends the viewer")
	return s.outputFailure()
}
