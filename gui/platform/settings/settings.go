// Package settings keeps what the window remembers between runs.
package settings

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
	"gopkg.in/yaml.v3"

	"faserip/model/files/safefile"
	"faserip/model/files/textfile"
)

const format = 1

// The text size is a percentage within these bounds.
const (
	SmallestText = 80
	UsualText    = 100
	LargestText  = 150
)

// Settings is the settings file. Losing it loses no character, so a value that cannot be read is left at its default.
type Settings struct {
	Format int `yaml:"format"`
	// Library is the folder that the user chose, or empty for the usual one.
	Library string `yaml:"library,omitempty"`
	// Theme is "light", "dark", or anything else to follow the system.
	Theme    string `yaml:"theme,omitempty"`
	TextSize int    `yaml:"text_size"`
	Width    int    `yaml:"window_width"`
	Height   int    `yaml:"window_height"`
	// LastCharacter is the path of the file that was on screen.
	LastCharacter string `yaml:"last_character,omitempty"`
	Sort          string `yaml:"sort,omitempty"`
	// Folded lists the rosters that are closed in the sidebar.
	Folded []string `yaml:"folded_rosters,omitempty"`
	// Folder is where a file was last opened or exported.
	Folder string `yaml:"last_folder,omitempty"`
	// Choices holds what dialogs were last set to, such as the paper size.
	Choices map[string]string `yaml:"choices,omitempty"`
	// Rescued lists the files where edits were put because the library could not take them, until the user is told.
	Rescued []string `yaml:"rescued,omitempty"`
	// Unknown keeps the settings of later releases.
	Unknown map[string]yaml.Node `yaml:",inline"`

	path string
}

// Dir is the user's folder for this program's settings.
func Dir() string { return filepath.Join(xdg.ConfigHome, "faserip") }

// Load reads the settings in a folder.
func Load(dir string) *Settings {
	s := &Settings{TextSize: UsualText, Width: 1280, Height: 720, path: filepath.Join(dir, "settings.yaml")}
	if data, err := textfile.Read(s.path); err == nil {
		_ = yaml.Unmarshal(data, s) // It fills in whatever it can.
	}
	const smallestSide, largestSide = 480, 8000
	s.Format = max(s.Format, format)
	s.TextSize = max(SmallestText, min(s.TextSize, LargestText))
	s.Width, s.Height = max(smallestSide, min(s.Width, largestSide)), max(smallestSide, min(s.Height, largestSide))
	if s.Choices == nil {
		s.Choices = map[string]string{}
	}
	return s
}

// Save writes the settings back.
func (s *Settings) Save() error {
	data, err := yaml.Marshal(s)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o777); err != nil {
		return err
	}
	return safefile.Write(s.path, data)
}

// PaperChoice is the key under Choices of the paper that was last printed on.
const PaperChoice = "paper"
