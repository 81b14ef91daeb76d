package cli

import (
	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/settings"
)

// declareSettingFlags adds a flag for each setting of a compile. A flag that is not given stays unset.
func (s *session) declareSettingFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&s.noCache, "no-cache", false, "neither read nor write the cache")
	for _, setting := range settings.All() {
		flag := flags.VarPF(choiceFlag{setting, s.choices}, setting.Name, "", setting.Help)
		if setting.IsSwitch() {
			flag.NoOptDefVal = "true"
		}
	}
}

type choiceFlag struct {
	setting settings.Setting
	choices settings.Choices
}

func (f choiceFlag) Set(value string) error {
	f.choices[f.setting.Name] = value
	return settings.Check(f.setting.Name, value)
}

func (f choiceFlag) String() string { return f.choices[f.setting.Name] }

func (f choiceFlag) Type() string {
	if f.setting.IsSwitch() {
		return "bool"
	}
	return "value"
}
