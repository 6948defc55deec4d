package house

import (
	"errors"
	"fmt"
	"slices"

	"faserip/model/files/yamlio"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// shareDice has the rules close whatever gap an edit of a catalog leaves in its dice.
func (d *draft) shareDice(e Entry) {
	if !e.Row.Row().Roll.IsZero() {
		d.set(yamlio.Keys("share_dice"), "true")
	}
}

// lacksClass reports whether the file has the entry at a path, typed without a class.
func (d *draft) lacksClass(path yamlio.Path) bool {
	var own rules.Set
	yamlio.NewDecoder(d.Path).Decode(d.document.Content[0], &own)
	return path.In(&own).IsValid() && yamlio.Words(path.Key("class").In(&own)) == ""
}

// keepOwn writes the name of a new entry, which must stay though it may say nothing else.
func (d *draft) keepOwn(e Entry, name string) {
	if e.New {
		d.put(e.path().Key("name"), name)
	}
}

// Ban is the edit that takes an entry out of the game, or brings it back.
func (e Entry) Ban(banned bool) Edit {
	return func(d *draft) {
		if banned {
			d.shareDice(e)
		}
		if plain := yamlio.Keys(e.Catalog.key).Entry(e.Name, ""); e.first && !banned && d.lacksClass(plain) {
			d.put(plain.Key("remove"), nil)
		}
		if inherited := e.base != nil && e.base.Row().Removed; banned == inherited {
			d.put(e.path().Key("remove"), nil)
		} else {
			d.put(e.path().Key("remove"), banned)
		}
		d.keepOwn(e, e.Name)
	}
}

// Reset is the edit that takes back all that the rules say of an entry. A new one is gone with that.
func (e Entry) Reset() Edit {
	return func(d *draft) {
		d.shareDice(e)
		d.put(e.path(), nil)
	}
}

// Save is the edit that gives an entry what has been changed in a Copy of it.
func (e Entry) Save(now rules.Row) Edit {
	return func(d *draft) {
		name := now.Row().Name
		if d.err = e.checkName(d.Set, name); d.err != nil {
			return
		}
		saved := e
		if e.Name == "" {
			saved.Name = name
			d.keepOwn(saved, name)
		}
		keys := slices.DeleteFunc(differingKeys(e.Row, now), func(key string) bool { return key == "name" })
		for _, key := range keys {
			d.saveKey(saved, now, key)
		}
		if slices.Contains(keys, "class") {
			d.shareDice(e)
		}
		d.keepOwn(saved, name)
		saved.Name = name
		d.check = func(set *rules.Set) error { return saved.checkSaved(set, now, keys) }
	}
}

func (e Entry) checkName(set *rules.Set, name string) error {
	switch {
	case spelling.Fold(name) == "":
		return errors.New("give it a name")
	case spelling.Same(name, e.Name):
	case !e.New:
		return errors.New("only a new entry can be renamed")
	case yamlio.Keys(e.Catalog.key).Entry(name, "").In(set).IsValid():
		return fmt.Errorf("%s is in the list already", name)
	}
	return nil
}

func (d *draft) saveKey(e Entry, now rules.Row, key string) {
	inherited, path := e.base, yamlio.Keys(key)
	if inherited == nil {
		inherited = e.Catalog.blank()
	}
	if value := path.In(now); yamlio.Words(value) == yamlio.Words(path.In(inherited)) {
		d.put(e.path().Key(key), nil)
	} else {
		d.put(e.path().Key(key), value.Interface())
	}
}

// checkSaved finds a change that did not take, because the base's entry shows through.
func (e Entry) checkSaved(set *rules.Set, wanted rules.Row, keys []string) error {
	for _, key := range keys {
		path := yamlio.Keys(key)
		if key != "column" && yamlio.Words(e.path().Key(key).In(set)) != yamlio.Words(path.In(wanted)) {
			return fmt.Errorf("%s keeps the %s of the entry that it is based on; ban it, and add one of your own", e.Name, keyWords(key))
		}
	}
	return nil
}
