package house

import (
	"reflect"
	"slices"
	"strings"

	"faserip/model/files/yamlio"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// others words each difference under a path that no form has, by its keys, so that a summary leaves nothing out.
func (c *comparison) others(path yamlio.Path, was, now reflect.Value) (lines []sheet.Detail) {
	was, now = reflect.Indirect(was), reflect.Indirect(now)
	if slices.ContainsFunc(c.said, func(said yamlio.Path) bool { return slices.Equal(said, path) }) {
		return nil
	}
	if !was.IsValid() || !now.IsValid() {
		return otherLine(path, was, now)
	}
	if reflect.DeepEqual(was.Interface(), now.Interface()) {
		return nil
	}
	if before := yamlio.KeysOf(was.Interface()); len(before) > 0 {
		for i, key := range yamlio.KeysOf(now.Interface()) {
			lines = append(lines, c.others(path.Key(key.Name), before[i].Value, key.Value)...)
		}
		return lines
	}
	names := namesIn(now, namesIn(was, nil))
	if len(names) == 0 {
		return otherLine(path, was, now)
	}
	for _, name := range names {
		entry := yamlio.Path{}.Entry(name, "")
		lines = append(lines, c.others(path.Entry(name, ""), entry.In(was.Interface()), entry.In(now.Interface()))...)
	}
	return lines
}

// namesIn adds the names of a list's entries to those known.
func namesIn(list reflect.Value, names []string) []string {
	for i := 0; list.Kind() == reflect.Slice && i < list.Len(); i++ {
		if name := yamlio.Words(yamlio.Keys("name").In(list.Index(i).Interface())); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func otherLine(path yamlio.Path, was, now reflect.Value) []sheet.Detail {
	if yamlio.Words(was) == yamlio.Words(now) {
		return nil
	}
	text := valueWords(now)
	if last := path[len(path)-1]; last.Key == "remove" {
		path, text = path[:len(path)-1], map[bool]string{true: "not used", false: "used"}[now.Bool()]
	} else if last.Name != "" {
		text = strings.TrimPrefix(text, "name "+last.Name+", ")
	}
	var words []string
	for _, step := range path {
		if step.Key != "play" {
			words = append(words, keyWords(step.Key)+step.Name)
		}
	}
	return []sheet.Detail{{Label: spelling.Capitalized(strings.Join(words, ", ")), Text: spelling.Sentence(text)}}
}
