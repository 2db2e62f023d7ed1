package engine

import (
	"slices"
	"strings"
)

const moveAdvice = "Write the heap, then how many to take: 3:2 takes 2 from heap 3."

var (
	takeWords = wordSet("take takes taking took remove")
	giveWords = wordSet("add adds adding give gives giving put")
	// moveFillers are the further words that a move may be wrapped in.
	moveFillers    = wordSet("i ll will my move is away out number no")
	ordinalEndings = wordSet("st nd rd th")
)

// role is what the words around a number say that it is.
type role int

const (
	unsaid role = iota
	aHeap
	aCount
)

type operand struct {
	value int
	role  role
	gift  bool
}

// ParseMove reads a move as people type it: "3:2", "3 2", "2 from 3" or
// "heap 3 take 2", and the two halves of "1:2 3:1" or "1:2 3:+4".
func ParseMove(text string) (Move, error) {
	// A pasted hint says the move twice: "take 2 from heap 3 (3:2)".
	if words, notation, ok := strings.Cut(text, "("); ok {
		if m, err := parseMove(words); err == nil {
			if again, _ := parseMove(notation); again == m {
				return m, nil
			}
		}
	}
	return parseMove(text)
}

func parseMove(text string) (Move, error) {
	numbers, err := operands(text)
	if err != nil {
		return Move{}, err
	}
	if len(numbers) != 2 && len(numbers) != 4 {
		return Move{}, refuse("A move needs a heap and a count. %s", moveAdvice)
	}
	var halves []Move
	for pair := range slices.Chunk(numbers, 2) {
		heap, n := pair[0], pair[1]
		if heap.role == aCount || n.role == aHeap {
			heap, n = n, heap
		}
		if heap.role == aCount || n.role == aHeap {
			return Move{}, refuse("I can't tell which number is the heap. %s", moveAdvice)
		}
		if heap.value == 0 {
			return Move{}, refuse("There is no heap 0: heaps are numbered from 1. %s", moveAdvice)
		}
		halves = append(halves, Move{Heap: heap.value, Count: n.value, Gift: heap.gift || n.gift})
	}
	// The take comes before the gift, and of two takes, the lower heap's first.
	m, second := halves[0], halves[len(halves)-1]
	if m.Gift || !second.Gift && second.Heap < m.Heap {
		m, second = second, m
	}
	if m.Gift {
		return Move{}, refuse("A move must take counters. %s", moveAdvice)
	}
	if len(halves) == 2 {
		m.Heap2, m.Count2, m.Gift = second.Heap, second.Count, second.Gift
	}
	return m, nil
}

func operands(text string) ([]operand, error) {
	tokens, err := scan(text)
	if err != nil {
		return nil, refuse("%v %s", err, moveAdvice)
	}
	if thousands(tokens) {
		return nil, refuse("Write numbers without a separator: 1000, not 1,000. %s", moveAdvice)
	}
	var numbers []operand
	var next operand
	for i, t := range tokens {
		var previous *operand // the number just before t, if there is one
		if i > 0 && tokens[i-1].number {
			previous = &numbers[len(numbers)-1]
		}
		switch {
		case t.value == beyondAnyHeap:
			return nil, refuse("That number is far too large. %s", moveAdvice)
		case t.number:
			next.value = t.value
			next.gift = next.gift || strings.Contains(t.lead, "+") && (len(numbers)%2 == 1 || strings.HasSuffix(t.lead, " +"))
			if previous != nil && strings.Contains(t.lead, ":") { // the notation outranks any word before it
				previous.role, next.role = aHeap, aCount
			}
			numbers, next = append(numbers, next), operand{}
		case previous != nil && counterWords[t.text]:
			previous.role = aCount
		case previous != nil && ordinalEndings[t.text]:
			previous.role = aHeap
		case t.text == "of" && i+1 < len(tokens) && tokens[i+1].number:
			return nil, refuse("I can't tell if the number after “of” is a heap's number or its size. %s", moveAdvice)
		case t.text == "from" || t.text == "on" || heapWords[t.text] || t.text == "to" && (next.gift || gifting(numbers)):
			next.role = aHeap
		case takeWords[t.text] || giveWords[t.text]:
			next.role, next.gift = aCount, giveWords[t.text]
		case !fillers[t.text] && !counterWords[t.text] && !moveFillers[t.text]:
			return nil, refuse("I can't read %s in a move. %s", quote(t.text), moveAdvice)
		}
	}
	return numbers, nil
}

// gifting reports that the latest number is counters to add.
func gifting(numbers []operand) bool { return len(numbers) > 0 && numbers[len(numbers)-1].gift }

// ParseCount reads how many counters to take: "2" or "take 2".
func ParseCount(text string) (int, error) {
	const advice = "Give one whole number, like 2."
	if _, err := scan(text); err != nil {
		return 0, refuse("%v %s", err, advice)
	}
	numbers, err := operands(text)
	if err != nil || len(numbers) != 1 || numbers[0].role == aHeap {
		return 0, refuse("I can't read that as a number of counters. %s", advice)
	}
	return numbers[0].value, nil
}

// ParseAct reads a move, or "allow" or "veto".
func ParseAct(text string) (Act, error) {
	switch variantKey(text) {
	case "allow", "a":
		return Act{Answer: Allow}, nil
	case "veto", "v":
		return Act{Answer: Veto}, nil
	}
	m, err := ParseMove(text)
	return Act{Move: m}, err
}

// Read is ParseAct for this state: on a board of one heap, a count is enough.
func (s State) Read(text string) (Act, error) {
	a, err := ParseAct(text)
	switch {
	case err == nil:
		return a, nil
	case !s.Proposal.IsZero():
		return Act{}, s.Check(Act{})
	case len(s.Position.Heaps) == 1:
		if n, err := ParseCount(text); err == nil {
			return Act{Move: Move{Heap: 1, Count: n}}, nil
		}
	}
	return Act{}, err
}
