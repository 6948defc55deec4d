package export

import (
	"bytes"
	"encoding/csv"
	"sync"

	"faserip/model"
	"faserip/model/files/parallel"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// batchSize is how many characters are gathered, to be worded on all cores.
const batchSize = 128

// batch is some characters with a buffer each, which later ones use again.
type batch struct {
	waiting []worded
	buffers [batchSize]buffer
	done    sync.WaitGroup
}

// start words the characters on all cores, and does not wait for that.
func (b *batch) start(encode func(*buffer, *worded) error) {
	b.done.Go(func() {
		parallel.Each(len(b.waiting), func(i int) {
			b.buffers[i].Reset()
			b.waiting[i].err = encode(&b.buffers[i], &b.waiting[i])
		})
	})
}

// worded is a character on its way through a Writer.
type worded struct {
	document model.Document
	links    sheet.Links
	set      *rules.Set
	err      error
}

// buffer holds one character's text.
type buffer struct {
	bytes.Buffer
	rows *csv.Writer
}

func (b *buffer) writeRow(cells []string) {
	if b.rows == nil {
		b.rows = csv.NewWriter(b)
	}
	_ = b.rows.WriteAll([][]string{cells}) // A buffer does not fail.
}
