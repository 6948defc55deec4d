package widgets

import "time"

// Moment words a time as people do: "Today, 14:05", "Yesterday, 09:30", "3 March 2027, 21:10".
func Moment(t, now time.Time) string {
	const day = "2 January 2006"
	switch t = t.In(now.Location()); t.Format(day) {
	case now.Format(day):
		return t.Format("Today, 15:04")
	case now.AddDate(0, 0, -1).Format(day):
		return t.Format("Yesterday, 15:04")
	}
	return t.Format(day + ", 15:04")
}
