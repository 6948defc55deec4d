package widgets_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"faserip/gui/ui/widgets"
)

func TestMomentCountsCalendarDays(t *testing.T) {
	now := time.Date(2027, 3, 1, 0, 10, 0, 0, time.UTC)
	assert.Equal(t, "Today, 00:05", widgets.Moment(now.Add(-5*time.Minute), now))
	assert.Equal(t, "Yesterday, 23:55", widgets.Moment(now.Add(-15*time.Minute), now))
	assert.Equal(t, "1 March 2026, 00:10", widgets.Moment(now.AddDate(-1, 0, 0), now))
}
