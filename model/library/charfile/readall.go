package charfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"faserip/model/rules"
)

// ReadAll reads character files, and folders of them with their subfolders, on all cores. The files come back
// in the order of the paths, and by file name within a folder. There is an error for each bad file, and for
// each folder that holds no character. House rules within a folder are passed over.
func ReadAll(paths []string) (files []*File, errs []error) { return Find(paths).Read() }

// Found is files that have not been read yet. Any slice of it can be read by itself.
type Found []job

// Find lists the files that ReadAll would read.
func Find(paths []string) (found Found) {
	for _, path := range paths {
		found = append(found, jobsFor(path)...)
	}
	return found
}

// Read is ReadAll for files that have been found.
func (f Found) Read() (files []*File, errs []error) {
	jobs := slices.Clone(f)
	Each(len(jobs), func(i int) {
		if j := &jobs[i]; j.err == nil {
			j.file, j.err = Read(j.path)
		}
	})
	for _, j := range jobs {
		switch {
		case j.err == nil:
			files = append(files, j.file)
		case !j.inFolder || !errors.Is(j.err, ErrRuleFile):
			errs = append(errs, j.err)
		}
	}
	return files, errs
}

type job struct {
	path     string
	inFolder bool
	file     *File
	err      error
}

func jobsFor(path string) (jobs []job) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []job{{path: path}}
	}
	Walk(path, func(found string, entry fs.DirEntry, err error) {
		if err != nil || !entry.IsDir() {
			jobs = append(jobs, job{path: found, inFolder: true, err: err})
		}
	})
	if len(jobs) == 0 {
		return []job{{err: fmt.Errorf("%s: the folder holds no character files", path)}}
	}
	return jobs
}

// Walk visits the subfolders and YAML files under a folder in order of name, and each folder that cannot
// be read once more with the error. It passes over what is hidden, such as a library's trash and history.
func Walk(dir string, visit func(path string, entry fs.DirEntry, err error)) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		visit(dir, nil, err)
	}
	for _, entry := range entries {
		switch path := filepath.Join(dir, entry.Name()); {
		case IsHidden(entry.Name()):
		case entry.IsDir():
			visit(path, entry, nil)
			Walk(path, visit)
		case rules.IsYAML(path) && entry.Type()&^fs.ModeSymlink == 0:
			visit(path, entry, nil)
		}
	}
}

// IsHidden reports whether a file or folder is one that programs keep for themselves.
func IsHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "__MACOSX"
}

// Each calls do for 0 to count-1 on all cores, starting them in order, and waits for them all.
func Each(count int, do func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	workers.Wait()
}
