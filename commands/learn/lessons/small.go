package lessons

import (
	"math/rand/v2"

	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// The first lessons find balanced positions by thinking from the end.

var oneHeapLesson = Lesson{
	Title:   phrase.New("One heap"),
	variant: "classic",
	max:     3,
	Idea: phrase.Lines(
		phrase.New("We begin with an easier game. You and I take turns to take 1, 2 or 3 matches. "+
			"Whoever takes the last match wins."),
		phrase.New("Say you leave me 4 matches. I can't take all 4. Whatever I take, you take the rest and win. "+
			"So we call 4 **balanced**: the next player loses.")),
	Task:  phrase.New("Some bigger numbers are balanced too. Can you leave me one of them?"),
	heaps: []int{10},
	Takeaway: phrase.New("If I take 1, you take 3. If I take 2, you take 2. If I take 3, you take 1. " +
		"Together we always take 4, so 8 becomes 4, and then 0. Every multiple of 4 is balanced."),
	draw:   differentHeaps(1, 13, 15),
	Tip:    phrase.New("Take 1, 2 or 3, and always leave me a multiple of 4."),
	method: withoutWorking(func([]int) phrase.Phrase { return phrase.New("That is not a multiple of 4.") }),
}

var twoHeapsLesson = Lesson{
	Title:   phrase.New("Two heaps"),
	variant: "classic",
	Idea: phrase.Lines(
		phrase.New("Now take as many matches as you like, but from one heap only. The last match still wins."),
		phrase.New("If you could copy each of my moves in the other heap, you would never run out of moves."),
		phrase.New("Each heap has a row of buttons. 2️⃣ −1 takes 1 match from heap 2.")),
	Task:  phrase.New("Which move lets you copy me from then on?"),
	heaps: []int{3, 5},
	Takeaway: phrase.New("Two equal heaps are always balanced. Whatever I take from one heap, " +
		"take the same from the other heap. When I empty one heap, you empty the other and win."),
	draw:   differentHeaps(2, 4, 7),
	Tip:    phrase.New("Always leave me two equal heaps."),
	method: withoutWorking(whySmallHeapsAreUnbalanced),
}

var threeHeapsLesson = Lesson{
	Title:   phrase.New("Three heaps"),
	variant: "classic",
	Idea: phrase.Lines(
		phrase.New("With three different heaps, two kinds of move always lose:"),
		bullet(phrase.New("Emptying a heap. The next player makes the other two heaps equal.")),
		bullet(phrase.New("Making two heaps equal. The next player takes the whole third heap."))),
	Task:  phrase.New("Can you leave me three different heaps, so small that I must make one of those losing moves?"),
	heaps: []int{1, 2, 5},
	Takeaway: phrase.New("Every move from 1 2 3 empties a heap or makes two heaps equal. " +
		"Either way, you can then leave me two equal heaps and copy me. The order of the heaps doesn't matter."),
	draw:   nearOneTwoThree,
	Tip:    phrase.New("Leave me 1 2 3 in any order. Or leave me just two heaps, both the same size."),
	method: withoutWorking(whySmallHeapsAreUnbalanced),
}

// nearOneTwoThree draws 1 2 3 in some order, with one heap made larger.
func nearOneTwoThree(rng *rand.Rand) []int {
	heaps := differentHeaps(3, 1, 3)(rng)
	heaps[rng.IntN(len(heaps))] = 4 + rng.IntN(4)
	return heaps
}

// whySmallHeapsAreUnbalanced serves two heaps, or three that are near 1 2 3.
func whySmallHeapsAreUnbalanced(heaps []int) phrase.Phrase {
	sizes := move.SortedSizes(heaps)
	switch {
	case len(sizes) == 1:
		return phrase.New("Only one heap is left.")
	case len(sizes) == 2:
		return phrase.New("The two heaps are not equal.")
	case sizes[0] == sizes[1] || sizes[1] == sizes[2]:
		return phrase.New("Two heaps are equal, but I can take the whole third heap.")
	}
	return phrase.New("Those heaps are not small enough.")
}
