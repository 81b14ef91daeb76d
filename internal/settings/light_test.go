package settings

import (
	"math"
	"strings"
	"testing"
)

func TestCheckNamesEachSettingOutOfRange(t *testing.T) {
	for _, preset := range []Light{Draft(), Normal(), Final()} {
		if err := preset.Check(); err != nil {
			t.Error(err)
		}
	}
	o := Normal()
	o.Gamma, o.PageSize, o.Bounces = math.NaN(), 100, -1
	for _, name := range []string{"gamma", "lightmap-size", "bounces"} {
		if err := o.Check(); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%v does not name %s", err, name)
		}
	}
}
