package proof

import (
	"math/bits"
	"slices"

	"nimbot/engine"
	"nimbot/engine/diagram"
	"nimbot/engine/internal/heaplist"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Nim is Bouton's proof that pairing the bundles wins, on a board of two or more heaps.
func Nim(p move.Position) []engine.Page {
	balanced := pairedUp(p)
	try := move.Move{Heap: heapWithLargestLowBit(balanced), Count: 1}
	broken := balanced.After(try)
	return []engine.Page{{
		Title: phrase.New("The empty board is balanced"), Board: balanced, Diagram: heapBundles(balanced, 0),
		Text: phrase.Lines(
			phrase.New("Call a board balanced when every bundle has a partner of its own size, as in {heaps}. "+
				"Three facts show that leaving a balanced board wins.", move.HeapsArg(balanced.Heaps)),
			phrase.New("Fact 1: the empty board is balanced too. "+
				"It has no bundles, so no bundle is missing a partner.")),
	},
		breakingPage(balanced, try),
		outweighingPage(broken),
		restoringPage(broken),
		{
			Title: phrase.New("So you take the last match"), Board: balanced, Diagram: heapBundles(balanced, 0),
			Text: phrase.Lines(
				phrase.New("Leave a balanced board, such as {heaps}.", move.HeapsArg(balanced.Heaps)),
				phrase.New("The other player must break the balance (fact 2). You restore it (fact 3). "+
					"That goes on until the matches run out."),
				phrase.New("Only you ever leave a balanced board, and the empty board is balanced (fact 1). "+
					"So you are the one who takes the last match.")),
		},
	}
}

// pairingMove gives every bundle a partner. It is zero if each has one already.
func pairingMove(p move.Position) move.Move {
	holders := Holders(p.Heaps)
	if len(holders) == 0 {
		return move.Move{}
	}
	return p.CutTo(holders[0], p.Size(holders[0])^heaplist.Xor(p.Heaps))
}

func pairedUp(p move.Position) move.Position {
	if m := pairingMove(p); !m.IsZero() {
		return p.After(m)
	}
	return p
}

// heapWithLargestLowBit is the heap whose smallest bundle is the biggest. Taking 1 from it changes the most bundles.
func heapWithLargestLowBit(p move.Position) int {
	return slices.MaxFunc(heaplist.Above(p.Heaps, 0), func(a, b int) int {
		return bits.TrailingZeros(uint(p.Size(a))) - bits.TrailingZeros(uint(p.Size(b)))
	})
}

func heapBundles(p move.Position, marked int) diagram.Diagram {
	return diagram.OfBundles(diagram.HeapRows(p.Heaps), diagram.Matched, marked)
}

func breakingPage(balanced move.Position, try move.Move) engine.Page {
	broken := balanced.After(try)
	return engine.Page{
		Title: phrase.New("Every move breaks a balance"), Board: broken, Diagram: heapBundles(broken, try.Heap),
		Text: phrase.Lines(
			phrase.New("Fact 2: every move from a balanced board breaks the balance. A move changes one heap, "+
				"so that heap loses a bundle. The other heaps stay the same, so that bundle's partner is left alone."),
			phrase.Sentences(
				phrase.New("For example, {heaps} is balanced.", move.HeapsArg(balanced.Heaps)),
				engine.Instruction(balanced, try),
				phrase.New("That leaves {heaps}.", move.HeapsArg(broken.Heaps)),
				unpairedText(heaplist.Xor(broken.Heaps)))),
	}
}

// outweighingPage uses the board's own biggest bundle with no partner, if that has enough below it.
func outweighingPage(p move.Position) engine.Page {
	biggest := diagram.LargestBundle(heaplist.Xor(p.Heaps))
	if biggest < 4 || biggest > 32 {
		biggest = 8
	}
	smaller := diagram.BundleSizes(biggest - 1)
	slices.Reverse(smaller)
	var groups []diagram.Group
	for _, size := range smaller {
		groups = append(groups, diagram.Group{Size: size})
	}
	return engine.Page{
		Title: phrase.New("One bundle beats all smaller ones"), Board: p,
		Diagram: diagram.Diagram{Splits: []diagram.Split{
			{Groups: groups}, {Groups: []diagram.Group{{Size: biggest, Marked: true}}},
		}},
		Text: phrase.Lines(
			phrase.New("A bundle holds more than all the smaller sizes together: 1 < 2, 1 + 2 < 4, 1 + 2 + 4 < 8. "+
				"Each size is double the one before, so the smaller sizes always fall short by 1."),
			phrase.New("So untie a bundle of {size}, and you can make one bundle of each smaller size that you need. "+
				"At least one match is left over for you to take.", phrase.Int("size", biggest))),
	}
}

func restoringPage(broken move.Position) engine.Page {
	m := pairingMove(broken)
	restored := broken.After(m)
	return engine.Page{
		Title: phrase.New("A balance can always be restored"), Board: restored, Diagram: heapBundles(restored, m.Heap),
		Text: phrase.Lines(
			phrase.New("Fact 3: one move can balance any other board. Untie the biggest bundle with no partner. "+
				"In that heap, add or drop smaller bundles until every size pairs up. "+
				"The untied bundle has enough matches for that, with some left over to take."),
			phrase.Sentences(
				phrase.New("On {heaps}, untie the bundle of {size} in heap {heap}.", move.HeapsArg(broken.Heaps),
					phrase.Int("size", diagram.LargestBundle(heaplist.Xor(broken.Heaps))), phrase.Int("heap", m.Heap)),
				engine.Instruction(broken, m),
				phrase.New("That leaves {heaps}, which is balanced.", move.HeapsArg(restored.Heaps)))),
	}
}
