package engine

import (
	"cmp"
	"fmt"
	"strconv"
)

// Move takes Count counters from Heap. In some variants it also takes Count2
// from Heap2 or, as a Gift, adds them there. The zero Move is no move.
type Move struct {
	Heap, Count   int
	Heap2, Count2 int
	Gift          bool
}

// IsZero reports whether m is no move.
func (m Move) IsZero() bool { return m == Move{} }

// String writes m as ParseMove reads it: "3:2", "1:2 3:1" or "1:2 3:+4".
func (m Move) String() string {
	s := strconv.Itoa(m.Heap) + ":" + strconv.Itoa(m.Count)
	if m.Heap2 == 0 {
		return s
	}
	return s + " " + strconv.Itoa(m.Heap2) + either(m.Gift, ":+", ":") + strconv.Itoa(m.Count2)
}

// Words continues "take" or "took": "2 from heap 3 (3:2)".
func (m Move) Words() string {
	return fmt.Sprintf("%s (%s)", m.span().words(), m)
}

// taken is the number of counters that m removes, whatever it gives.
func (m Move) taken() int { return m.Count + either(m.Gift, 0, m.Count2) }

func (m Move) span() Span {
	return Span{Heap: m.Heap, From: m.Count, To: m.Count, Heap2: m.Heap2, From2: m.Count2, To2: m.Count2, Gift: m.Gift}
}

func compareMoves(a, b Move) int {
	return cmp.Or(a.Heap-b.Heap, a.Count-b.Count, a.Heap2-b.Heap2, a.Count2-b.Count2)
}
