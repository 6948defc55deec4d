package markup

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"faserip/model/text/secrets"
)

// Line is a line that is not blank.
type Line struct {
	// Number is the line of the source that it starts on.
	Number int
	// Text is what anyone sees, and Secret what stands in a spoiler or a secret section.
	Text, Secret string
	// Level is that of a heading, from 1 to 6, or BoldLevel. It is 0 for other lines.
	Level int
	// Gap means that a blank line stands above it.
	Gap bool
	// IsTitle marks the title of a spoiler.
	IsTitle bool
}

// BoldLevel is the level of a line that is all in bold.
const BoldLevel = 7

// HTML reads a page or a part of one, without the elements of a class.
func HTML(source, leftOutClass string) []Line {
	return (&reader{isPage: true, leftOutClass: leftOutClass}).read(source)
}

// role is what an element does to the text in it.
type role int

const (
	unknown role = iota
	inline
	bold
	cell
	row
	block
	paragraph
	heading
	lineBreak
	unseen
)

var roles = func() map[string]role {
	roles := map[string]role{}
	for role, tags := range map[role]string{
		inline: "a i u s em span font code small big sub sup img spoiler", bold: "b strong", cell: "td th", row: "tr",
		block: "li dt dd div center pre details summary thead tbody", paragraph: "p ul ol dl hr table section article blockquote",
		heading: "h1 h2 h3 h4 h5 h6", lineBreak: "br", unseen: "script style title",
	} {
		for tag := range strings.FieldsSeq(tags) {
			roles[tag] = role
		}
	}
	return roles
}()

// piece is a run of text in one style.
type piece struct {
	Line
	startsLine, hidden bool
}

// fold is an element whose text may be hidden.
type fold struct {
	tag string
	// start is its first piece, and depth counts the elements of the same tag that are open in it.
	start, depth        int
	isSecret, isLeftOut bool
}

type reader struct {
	// isPage means that the source is all HTML, so that its line ends are only spaces.
	isPage       bool
	leftOutClass string
	unfolds      func(title, text string) bool

	pieces []piece
	folds  []fold
	// next is the style of the piece to come.
	next                                  piece
	isBold, betweenCells, inPre, lineUsed bool
}

func (r *reader) read(source string) []Line {
	r.next = piece{Line: Line{Number: 1, Gap: true}, startsLine: true}
	for tokens := html.NewTokenizer(strings.NewReader(source)); tokens.Next() != html.ErrorToken; {
		raw := string(tokens.Raw())
		switch token := tokens.Token(); {
		case token.Type == html.TextToken:
			r.readText(token.Data)
			continue
		case token.Type == html.CommentToken && secrets.RateLine(token.Data) != secrets.Open:
			r.next.hidden = true
			r.add(strings.Join(strings.Fields(token.Data), " "))
			r.next.hidden = false
		case !r.isPage && (roles[token.Data] == unknown || roles[token.Data] == unseen): // "<none>" in a post is text.
			tokens.NextIsNotRawText()
			r.add(raw)
		case token.Type == html.EndTagToken:
			r.end(token.Data)
		case token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken:
			r.start(token)
		}
		r.next.Number += strings.Count(raw, "\n")
	}
	for len(r.folds) > 0 {
		r.closeFold()
	}
	return join(r.pieces)
}

func (r *reader) readText(text string) {
	for part := range strings.Lines(text) {
		part, ends := strings.CutSuffix(part, "\n")
		if r.add(part); !ends {
			return
		}
		switch {
		case r.betweenCells:
		case !r.isPage || r.inPre:
			r.breakLine(!r.lineUsed)
			r.isBold = false
		case !r.next.startsLine:
			r.add(" ")
		}
		r.next.Number, r.lineUsed = r.next.Number+1, false
	}
}

func (r *reader) add(text string) {
	isBlank := strings.TrimSpace(text) == ""
	if text == "" || isBlank && r.betweenCells && text != "\t" {
		return
	}
	p := r.next
	if p.Text = text; p.Level == 0 && r.isBold {
		p.Level = BoldLevel
	}
	r.pieces = append(r.pieces, p)
	r.next.startsLine, r.next.Gap, r.lineUsed = false, false, r.lineUsed || !isBlank
}

func (r *reader) breakLine(gap bool) { r.next.startsLine, r.next.Gap = true, r.next.Gap || gap }

func (r *reader) start(token html.Token) {
	role := roles[token.Data]
	r.openFold(token)
	switch role {
	case lineBreak:
		r.breakLine(r.next.startsLine)
	case heading:
		r.next.Level = int(token.Data[1] - '0')
	case bold:
		r.isBold = true
	default:
	}
	r.mark(token.Data, true)
	if token.Data == "li" {
		r.add("• ")
	}
}

func (r *reader) end(tag string) {
	r.mark(tag, false)
	switch roles[tag] {
	case heading:
		r.next.Level = 0
	case bold:
		r.isBold = false
	case cell:
		r.add("\t")
	default:
	}
	if last := len(r.folds) - 1; last >= 0 && r.folds[last].tag == tag {
		if r.folds[last].depth--; r.folds[last].depth == 0 {
			r.closeFold()
		}
	}
}

// mark does what the start and the end of an element both do.
func (r *reader) mark(tag string, starts bool) {
	role := roles[tag]
	if role >= row && role <= heading {
		r.breakLine(role == paragraph || role == heading && r.isPage)
	}
	switch {
	case role == row:
		r.betweenCells = starts
	case role == cell:
		r.betweenCells = !starts
	case tag == "table":
		r.betweenCells = false
	case tag == "pre":
		r.inPre = starts
	case tag == "summary":
		r.next.IsTitle = starts
	}
}

func (r *reader) openFold(token html.Token) {
	const deepest = 20
	if roles[token.Data] == lineBreak || token.Data == "hr" || token.Data == "img" || roles[token.Data] == unknown {
		return
	}
	if f, folds := r.foldOf(token); folds && len(r.folds) < deepest {
		r.folds = append(r.folds, f)
	} else if last := len(r.folds) - 1; last >= 0 && r.folds[last].tag == token.Data {
		r.folds[last].depth++
	}
}

func (r *reader) foldOf(token html.Token) (f fold, folds bool) {
	f = fold{tag: token.Data, start: len(r.pieces), depth: 1, isLeftOut: roles[token.Data] == unseen}
	folds = token.Data == "details" || token.Data == "spoiler"
	for _, a := range token.Attr {
		names := strings.Fields(strings.ToLower(a.Val))
		switch {
		case a.Key == "hidden", a.Key == "style" && strings.Contains(strings.Join(names, ""), "display:none"):
			folds = true
		case a.Key == "class" || a.Key == "id":
			folds = folds || strings.Contains(a.Val, "spoiler") || slices.Contains(names, "hidden")
			f.isSecret = f.isSecret || slices.ContainsFunc(names, isSecretClass)
			f.isLeftOut = f.isLeftOut || slices.Contains(names, r.leftOutClass)
		}
	}
	return f, folds || f.isSecret || f.isLeftOut
}

func isSecretClass(name string) bool {
	return secrets.Rate(name) == secrets.Certain && !strings.Contains(name, "spoiler") && name != "hidden"
}

func (r *reader) closeFold() {
	f := r.folds[len(r.folds)-1]
	r.folds = r.folds[:len(r.folds)-1]
	inside := r.pieces[f.start:]
	hides := f.isSecret || r.unfolds == nil || !r.unfolds(titleAndText(join(inside)))
	for i := range inside {
		if inside[i].hidden = inside[i].hidden || hides; f.isLeftOut {
			inside[i].Text = ""
		}
	}
}

func titleAndText(lines []Line) (title, text string) {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.Text
	}
	if len(lines) > 0 && lines[0].IsTitle {
		title = lines[0].Text
	}
	return title, strings.Join(texts, "\n")
}

// join makes lines of pieces, and leaves out the blank ones.
func join(pieces []piece) (lines []Line) {
	gap := false
	for len(pieces) > 0 {
		length := 1
		for length < len(pieces) && !pieces[length].startsLine {
			length++
		}
		l := lineOf(pieces[:length])
		pieces, gap = pieces[length:], gap || l.Gap
		if strings.TrimSpace(l.Text+l.Secret) != "" {
			l.Gap, gap = gap, false
			lines = append(lines, l)
		}
	}
	return lines
}

// lineOf gives a line the level that all of its words have.
func lineOf(pieces []piece) Line {
	l, styled := pieces[0].Line, false
	var text, secret strings.Builder
	for _, p := range pieces {
		if p.hidden {
			secret.WriteString(p.Text)
		} else {
			text.WriteString(p.Text)
		}
		switch {
		case strings.Trim(p.Text, " \t\u00a0:") == "":
		case !styled:
			l.Level, styled = p.Level, true
		case p.Level != l.Level:
			l.Level = 0
		}
	}
	l.Text, l.Secret = text.String(), secret.String()
	return l
}
