package q3map2

import (
	"context"
	"encoding/binary"
	"fmt"
	"net"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/gobsp/gobsp/internal/diag"
)

// editor is the connection by which Radiant watches a stage. It starts the next stage when this closes,
// unless it has read a message of the error level. The methods of a nil editor do nothing.
type editor struct{ net.Conn }

const (
	// Radiant gives up on a stage that has not connected in five seconds.
	connectTimeout = 4 * time.Second
	writeTimeout   = 10 * time.Second
	// maxFrameText keeps a frame within Radiant's buffer of 1024 bytes.
	maxFrameText = 1000
)

// The levels of a message.
const levelInfo, levelWarning, levelError = 1, 2, 3

func connect(ctx context.Context, address string) (*editor, error) {
	connection, err := (&net.Dialer{Timeout: connectTimeout}).DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	e := &editor{connection}
	// The root element is never closed: the end of the connection stands for that.
	e.send(`<?xml version="1.0"?><q3map_feedback version="1">`)
	return e, nil
}

func (e *editor) close() {
	if e != nil {
		_ = e.Close() // the editor may have hung up first
	}
}

// send cuts the XML into frames: a length, the text, and a NUL.
func (e *editor) send(xml string) {
	if e == nil {
		return
	}
	for text := range slices.Chunk([]byte(xml), maxFrameText) {
		frame := append(append(binary.LittleEndian.AppendUint32(nil, uint32(len(text)+1)), text...), 0)
		_ = e.SetWriteDeadline(time.Now().Add(writeTimeout))
		if _, err := e.Write(frame); err != nil {
			e.close() // the stage goes on unwatched, and later writes fail at once
			return
		}
	}
}

func (e *editor) say(level int, text string) { e.send(messageXML(level, text, "")) }

func messageXML(level int, text, child string) string {
	return fmt.Sprintf(`<message level="%d">%s%s</message>`, level, escape(text+"\n"), child)
}

// show lists a finding so that a click selects its brush or marks its place. Radiant reads no further
// than the first error, so errors go as warnings here, and fail or leak ends the build.
func (e *editor) show(m diag.Message) {
	text := escape(m.String())
	switch {
	case m.Severity == diag.Info:
		e.say(levelInfo, m.String())
	case m.Entity != nil && m.Brush != nil:
		e.send(fmt.Sprintf(`<select level="%d">%s<brush>%d %d</brush></select>`, levelWarning, text, *m.Entity, *m.Brush))
	case m.Position != nil:
		e.send(fmt.Sprintf(`<pointmsg level="%d">%s%s</pointmsg>`, levelWarning, text, pointXML(*m.Position)))
	default:
		e.say(levelWarning, m.String())
	}
}

func (e *editor) fail(reason string) { e.say(levelError, reason) }

// leak draws the way out. Whether the build then goes on is a preference in Radiant.
func (e *editor) leak(path [][3]float64) {
	var line strings.Builder
	for _, point := range path {
		line.WriteString(pointXML(point))
	}
	e.send(messageXML(levelError, "the map leaks", "<polyline>"+line.String()+"</polyline>"))
}

func pointXML(p [3]float64) string { return "<point>" + diag.Point(p) + "</point>" }

// escape spells any text in ASCII that XML allows, since one bad byte would end the whole stream.
func escape(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r != '\n' && !unicode.IsPrint(r):
			out.WriteByte('?')
		case r > unicode.MaxASCII || strings.ContainsRune("<>&", r):
			fmt.Fprintf(&out, "&#%d;", r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
