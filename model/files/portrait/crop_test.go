package portrait

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestAFrameKeepsItsShapeAndStopsAtTheEdge(t *testing.T) {
	size := image.Pt(400, 200)
	assert.Equal(t, image.Rect(0, 0, 400, 200), Whole(size).In(size))
	square := Whole(size).Shaped(1)
	assert.Equal(t, image.Rect(100, 0, 300, 200), square.In(size))
	corner := square.Zoomed(2).Moved(1000, -1000)
	assert.Equal(t, image.Rect(300, 0, 400, 100), corner.In(size))
	assert.Equal(t, image.Rect(150, 0, 200, 50), corner.In(size.Div(2)))
}

func TestAFrameNeverLeavesItsPicture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(1, 3000).Draw(t, "width"), rapid.IntRange(1, 3000).Draw(t, "height"))
		f, far := Whole(size), rapid.Float64Range(-4000, 4000)
		for range 4 {
			f = f.Shaped(rapid.SampledFrom([]float64{0, 1, 0.75}).Draw(t, "shape")).Zoomed(rapid.Float64Range(-1, 20).Draw(t, "zoom"))
			f = f.Moved(far.Draw(t, "right"), far.Draw(t, "down"))
			require.False(t, f.In(size).Empty())
			require.True(t, f.In(size).In(image.Rectangle{Max: size}))
		}
	})
}
