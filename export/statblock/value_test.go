package statblock

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOrdinaryNames(t *testing.T) {
	for _, name := range []string{"Ada Voss", "Dr. O'Neil-Ruiz", "Unit 7", "Business/Finance", "Zoe\u0308 D’Arcy"} {
		assert.True(t, isOrdinary(name), name)
	}
	for _, name := range []string{"", " Ada", "Ada ", "Ada  Voss", "Ada - Voss", "Ada- Voss", "Ada--Voss", "Ada..Voss", "A''b", "Ada Jr.", "7 Seas", "'Ada", "Ada, Voss"} {
		assert.False(t, isOrdinary(name), name)
	}
}
