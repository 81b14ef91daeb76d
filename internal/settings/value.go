package settings

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
)

// Names lists the names of the settings.
func Names() []string {
	var names []string
	for _, setting := range All() {
		names = append(names, setting.Name)
	}
	return names
}

func (s *Settings) set(name, text string) error {
	for _, setting := range s.Table() {
		if setting.Name != name {
			continue
		}
		if err := setting.parse(text); err != nil {
			return fmt.Errorf("%s is %q; it must be %w", name, text, err)
		}
		return nil
	}
	return fmt.Errorf("there is no setting %q%s", name, diag.DidYouMean(name, Names()))
}

// IsSwitch reports whether the setting is true or false.
func (s Setting) IsSwitch() bool {
	_, is := s.field.(*bool)
	return is
}

// String spells the value.
func (s Setting) String() string { return fmt.Sprint(s.value()) }

// parse sets the value. Its error says what the text should have been.
func (s Setting) parse(text string) (err error) {
	switch field := s.field.(type) {
	case *bool:
		if *field, err = strconv.ParseBool(text); err != nil {
			return errors.New("true or false")
		}
	case *int:
		if *field, err = strconv.Atoi(text); err != nil || *field < 0 {
			return errors.New("a whole number, 0 or more")
		}
	case *float64:
		if s.low < 0 {
			// The range refuses what is no finite number.
			if *field, err = strconv.ParseFloat(text, 64); err != nil {
				return errors.New("a number such as 0.5")
			}
		} else if *field, err = parseAmount(text); err != nil {
			return errors.New("a number such as 1.5, 0 or more")
		}
	case *Size:
		*field, err = ParseSize(text)
	case *string:
		*field = text
		if !slices.Contains(s.Words, text) {
			return errors.New("one of " + strings.Join(s.Words, ", "))
		}
	default:
		panic(fmt.Sprintf("settings: cannot parse a %T", field))
	}
	return err
}

func parseAmount(text string) (float64, error) {
	x, err := strconv.ParseFloat(text, 64)
	if err == nil && (x < 0 || math.IsNaN(x) || math.IsInf(x, 0)) {
		err = strconv.ErrRange
	}
	return x, err
}

// Size is a number of bytes.
type Size int64

// ParseSize reads a number that may end in KB, MB or GB, which count in 1024s.
func ParseSize(text string) (Size, error) {
	number, unit := strings.ToUpper(text), 1.0
	for i, suffix := range []string{"KB", "MB", "GB"} {
		if rest, found := strings.CutSuffix(number, suffix); found {
			number, unit = rest, float64(int(1<<10)<<(10*i))
			break
		}
	}
	x, err := parseAmount(strings.TrimSpace(number))
	if err != nil || x*unit >= math.MaxInt64 {
		return 0, errors.New("a size such as 500KB or 8MB")
	}
	return Size(x * unit), nil
}

func (s Size) String() string {
	switch {
	case s >= 1<<30:
		return fmt.Sprintf("%.1f GB", float64(s)/(1<<30))
	case s >= 1<<20:
		return fmt.Sprintf("%.1f MB", float64(s)/(1<<20))
	}
	return fmt.Sprintf("%d KB", (s+1023)>>10)
}
