package spreadsheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

var (
	// grouped has only one reading, since every number in the game is whole.
	grouped    = regexp.MustCompile(`^[1-9]\d{0,2}(?:[.,' \x{a0}\x{202f}]\d{3})+$`)
	accounting = regexp.MustCompile(`^\((\d+)\)$|^(\d+)-$`)
	exponent   = regexp.MustCompile(`^-?\d+(?:[.,]\d+)?[eE]\+?\d+$`)
)

// plainNumber undoes a spreadsheet's number formats: "1.036", "(5)", "1.0E+03". Any other text is left as it is.
func plainNumber(cell string) string {
	cell = width.Fold.String(cell)
	switch {
	case grouped.MatchString(cell):
		return strings.Join(strings.FieldsFunc(cell, func(r rune) bool { return r < '0' || r > '9' }), "")
	case accounting.MatchString(cell):
		return accounting.ReplaceAllString(cell, "-$1$2")
	case exponent.MatchString(cell):
		if number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil && number == math.Trunc(number) {
			return strconv.FormatFloat(number, 'f', 0, 64)
		}
	}
	return cell
}
