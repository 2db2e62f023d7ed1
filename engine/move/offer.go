package move

import (
	"math"
	"slices"
	"strconv"

	"nimbot/internal/phrase"
)

// Offer is the controls that ask for the next part of a legal act. They fit in
// four rows, each of one menu or of five buttons or entries. Back is not counted.
type Offer struct {
	Prompt  phrase.Phrase // zero where the controls say it all
	Buttons []Choice
	Menus   []Menu
	Entries []Entry
	Back    []int // the path that Back leads to; nil at the start of a move
}

// Choice is a button that leads to a path, or gives an Answer.
type Choice struct {
	Label  phrase.Phrase
	Path   []int
	Answer Answer
	// Heap is set where each heap has a row of buttons, whose labels say only how many they take.
	Heap int
}

// MaxRowHeap is the last heap that can have a row of buttons: the last number that has an emoji.
const MaxRowHeap = 10

// Menu appends the picked option's Value to its Path. Menus of heaps may share a Path.
type Menu struct {
	Label   phrase.Phrase
	Path    []int
	Options []Option
}

// Option is a line of a Menu.
type Option struct {
	Label phrase.Phrase
	Value int
}

// Entry is a button that opens a form for the next number of its Path.
type Entry struct {
	Label       phrase.Phrase
	Path        []int
	Ask         Ask
	Heap        int // the one that the question is about
	Least, Most int
}

const (
	offerRows    = 4
	rowButtons   = 5
	menuOptions  = 25
	countButtons = 2 * rowButtons
)

// OfferAnswers has a button for each answer.
func OfferAnswers(answers []Answer) Offer {
	var offer Offer
	for _, answer := range answers {
		offer.Buttons = append(offer.Buttons, Choice{Label: answer.label(), Answer: answer})
	}
	return offer
}

// OfferMoves asks for what follows a path among the legal moves from p.
func OfferMoves(p Position, legal Moves, path []int) Offer {
	switch {
	case len(legal) == 0:
		return Offer{}
	case len(p.standingPins()) > 0:
		return offerWithPins(p, legal, path)
	}
	return offerHeaps(p, legal, path, offerRows)
}

func offerHeaps(p Position, legal Moves, path []int, rows int) Offer {
	f := followPath(legal, path)
	if len(f.onward) == 0 {
		f = followPath(legal, nil)
	}
	if len(f.path) == 0 && fitsHeapRows(legal, rows) {
		return heapRows(legal)
	}
	if len(f.path) == 0 && legal.Len() <= rowButtons && (!onOneHeap(legal) || p.HasPins()) {
		return wholeMoves(legal)
	}
	var offer Offer
	offer.addNextChoice(p, f, rows)
	return offer
}

func onOneHeap(legal Moves) bool { return legal.OnlyTakes() && len(legal.Heaps()) == 1 }

// fitsHeapRows reports whether each of several open heaps can have one row, with a button for each count.
func fitsHeapRows(legal Moves, rows int) bool {
	heaps := legal.Heaps()
	if !legal.OnlyTakes() || len(heaps) < 2 || len(heaps) > rows || slices.Max(heaps) > MaxRowHeap {
		return false
	}
	var counts [MaxRowHeap + 1]int
	for m := range legal.All() {
		if counts[m.Heap]++; counts[m.Heap] > rowButtons {
			return false
		}
	}
	return true
}

func heapRows(legal Moves) Offer {
	var offer Offer
	for m := range legal.All() {
		label := phrase.Verbatim("−" + strconv.Itoa(m.Count))
		offer.Buttons = append(offer.Buttons, Choice{Label: label, Path: pathOf(legal, m), Heap: m.Heap})
	}
	slices.SortStableFunc(offer.Buttons, func(a, b Choice) int { return a.Heap - b.Heap })
	return offer
}

func wholeMoves(legal Moves) Offer {
	var offer Offer
	for m := range legal.All() {
		offer.Buttons = append(offer.Buttons, Choice{Label: m.shape().label(m), Path: pathOf(legal, m)})
	}
	return offer
}

func (o *Offer) addNextChoice(p Position, f pathState, rows int) {
	if len(f.path) > 0 {
		o.Back = f.back()
	}
	if !f.move.IsZero() {
		label := phrase.New("Only this: {move}", phrase.Of("move", Act{Move: f.move}.Label()))
		o.Buttons = append(o.Buttons, Choice{Label: label, Path: slices.Concat(f.path, []int{endOfPath})})
		rows--
	}
	if f.ask() != askHeap {
		o.addOnlyQuestion(p, f)
		return
	}
	o.Prompt = f.soFar()
	switch heaps := f.numbers(math.MaxInt); {
	case len(heaps) == 1:
		o.addOnlyQuestion(p, f.choose(heaps[0]))
	case len(heaps) <= rows:
		for _, heap := range heaps {
			o.addQuestion(p, f.choose(heap).skipSoleCount())
		}
	default:
		o.addHeapMenus(p, f.path, heaps)
	}
}

// addOnlyQuestion has room for a button to each number, if they are few.
func (o *Offer) addOnlyQuestion(p Position, f pathState) {
	f = f.skipSoleCount()
	if len(p.Heaps) > 1 || len(f.path) > 1 {
		o.Prompt = phrase.Sentences(f.soFar(), f.ask().Question(f.heap()))
	}
	numbers := f.numbers(countButtons)
	if numbers == nil {
		o.addQuestion(p, f)
		return
	}
	for _, n := range numbers {
		path := slices.Concat(f.path, []int{n})
		o.Buttons = append(o.Buttons, Choice{Label: questions[f.ask()].button(p, path), Path: path})
	}
}

// addQuestion adds a menu or, if that can't hold the numbers, an entry.
func (o *Offer) addQuestion(p Position, f pathState) {
	numbers := f.numbers(menuOptions)
	if numbers == nil {
		o.addEntry(p, f)
		return
	}
	menu := Menu{Label: f.title(p), Path: f.path, Options: make([]Option, 0, len(numbers))}
	for _, n := range numbers {
		label := questions[f.ask()].option(p, slices.Concat(f.path, []int{n}))
		menu.Options = append(menu.Options, Option{Label: label, Value: n})
	}
	o.Menus = append(o.Menus, menu)
}

// addEntry gives an answer of 0 a button of its own, since nobody would think to type it.
func (o *Offer) addEntry(p Position, f pathState) {
	entry := Entry{Label: f.title(p), Path: f.path, Ask: f.ask(), Heap: f.heap()}
	entry.Least, entry.Most = f.bounds()
	if entry.Least == 0 {
		entry.Least = 1
		path := slices.Concat(f.path, []int{0})
		o.Buttons = append(o.Buttons, Choice{Label: questions[f.ask()].option(p, path), Path: path})
	}
	o.Entries = append(o.Entries, entry)
}

func (f pathState) title(p Position) phrase.Phrase {
	if title := questions[f.ask()].title; title != nil {
		return title(p, f.heap())
	}
	return heapLabel(p, f.heap())
}

func (f pathState) soFar() phrase.Phrase {
	if len(f.path) < 2 {
		return phrase.Phrase{}
	}
	return f.onward[0].shape.soFar(f.path)
}

func (o *Offer) addHeapMenus(p Position, path, heaps []int) {
	for some := range slices.Chunk(heaps, menuOptions) {
		menu := Menu{Label: phrase.New("Choose a heap"), Path: path}
		if len(heaps) > menuOptions {
			numbers := between(some[0], some[len(some)-1])
			menu.Label = phrase.New("Choose a heap: {numbers}", phrase.Text("numbers", numbers))
		}
		for _, heap := range some {
			menu.Options = append(menu.Options, Option{Label: heapLabel(p, heap), Value: heap})
		}
		o.Menus = append(o.Menus, menu)
	}
}

func heapLabel(p Position, heap int) phrase.Phrase {
	return phrase.New("Heap {heap} · {size} left", phrase.Int("heap", heap), phrase.Int("size", p.Size(heap)))
}
