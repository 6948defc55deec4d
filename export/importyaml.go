package export

import (
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"faserip/export/importer"
	"faserip/model/files/textfile"
	"faserip/model/files/yamlio"
	"faserip/model/library/charfile"
	"faserip/model/rules"
	"faserip/model/text/plain"
	"faserip/model/text/problem"
	"faserip/model/text/spelling"
)

// readYAML reads character files that stand one after another, with a line of "---" between them.
func readYAML(file, text string, _ *rules.Shelf, each func(importer.Found) error) error {
	linesAbove := 0
	for text != "" {
		end := documentEnd(text)
		document, above := text[:end], linesAbove
		text, linesAbove = text[end:], linesAbove+strings.Count(document, "\n")
		if !holdsValues(document) {
			continue
		}
		place, lineOf := problem.Place{File: file, Line: above + 1}, func(line int) int { return above + max(1, line) }
		found := importer.Found{Place: place}
		if tree, err := yamlio.Parse(file, []byte(document)); err != nil {
			found.Mistakes = problemsOf(err, place, lineOf)
		} else {
			found = readTree(place, tree.Content[0], lineOf)
		}
		if err := each(found); err != nil {
			return err
		}
	}
	return nil
}

// HoldsSeveral reports whether a YAML file holds more than one character, as an export can. It is then imported, not opened.
func HoldsSeveral(path string) bool {
	data, _ := textfile.Read(path) // Opening the file will say what is wrong with it.
	documents := 0
	for text := textfile.Decode(data); text != "" && documents < 2; {
		end := documentEnd(text)
		if holdsValues(text[:end]) {
			documents++
		}
		text = text[end:]
	}
	return documents > 1
}

func documentEnd(text string) (end int) {
	for line := range strings.Lines(text) {
		if end > 0 && (strings.TrimRight(line, " \t\n") == "---" || strings.HasPrefix(line, "--- ")) {
			break
		}
		end += len(line)
	}
	return end
}

func holdsValues(document string) bool {
	for line := range strings.Lines(document) {
		if line = strings.Trim(line, " \t\n-."); line != "" && line[0] != '#' && line[0] != '%' {
			return true
		}
	}
	return false
}

// readTree reads a character file's tree. lineOf turns a node's line into the line in the import.
func readTree(place problem.Place, root *yaml.Node, lineOf func(int) int) importer.Found {
	found := importer.Found{Place: place}
	if name := yamlio.Value(root, "name"); name != nil {
		found.Name = plain.Line(name.Value)
	}
	hidden := takeSecrets(root, true)
	file, err := charfile.DecodeRoot("", root)
	switch {
	case err != nil:
		found.Mistakes = problemsOf(err, place, lineOf)
	case file.Warnings.Full():
		found.Mistakes = problemsOf(file.Warnings, place, lineOf) // There may be more, which could not be kept.
	default:
		found.Character = file.Character
		keepUnknown(file.Character, root, file.Warnings)
		file.Character.JudgeNotes = spelling.Join("\n", append([]string{file.Character.JudgeNotes}, hidden...)...)
		if yamlio.Value(root, "rules") == nil { // This program did not write it.
			moveMarkedText(file.Character)
		}
		for _, warning := range problemsOf(file.Warnings, place, lineOf) {
			found.Notices.Add(warning.Problemf("%s (its text is kept in the notes)", warning.Cause))
		}
	}
	return found
}

func problemsOf(err error, place problem.Place, lineOf func(int) int) problem.Problems {
	problems, many := errors.AsType[problem.Problems](err)
	if single, one := errors.AsType[problem.Problem](err); one {
		problems = problem.Problems{single}
	} else if !many {
		return problem.Problems{place.Problemf("%s", strings.TrimPrefix(err.Error(), ": "))}
	}
	problems = slices.Clone(problems)
	for i := range problems {
		problems[i].Place = problem.Place{File: place.File, Line: lineOf(problems[i].Line)}
	}
	return problems
}
