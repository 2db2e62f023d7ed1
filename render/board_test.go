package render

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/engine/variants"
	"nimbot/render/sprite"
)

func TestBoardsSayWhatTheyShow(t *testing.T) {
	for _, c := range []struct{ variant, heaps, log, alt string }{
		{"classic", "3 4 5", "", "Heaps: 3 4 5."},
		{"classic", "3 4 5", "3:1,1:3", "Heaps: 0 4 4."},
		{"classic", "3 4 5", "3:1,3:2", "Heaps: 3 4 2."},
		{"classic", "1 3 5 7", "4:2,2:1", "Heaps: 1 2 5 5."},
		{"classic", "14 25 10 19", "2:7,4:12", "Heaps: 14 18 10 7."},
		{"classic", "25 14 2", "1:2,1:1", "Heaps: 22 14 2."},
		{"classic", "30 100 7 9 12 15", "2:20,3:2", "Heaps: 30 80 5 9 12 15."},
		{"classic", largest, "1:999997,20:400000", "Heaps: 3 1000000 "},
		{"classic", "1 2 3 4 5 6 7 8 9 10 11 12", "8:3,8:2", "Heaps: 1 2 3 4 5 6 7 3 9"},
		{"classic", "3 4 5", "1:3,2:4,3:5", "A trophy"},
		{"classic", "4 5", "1:4,2:5", "A robot with a crown"},
		{"end", "3 5 2 4", "4:1", "padlock: 2 3."},
		{"cyclic", "5 3 4 6", "1:2", "Heaps: 3 3 4 6."},
		{"cyclic", largest, "1:2", "padlock: 1 "},
		{"fibonacci", "20", "1:2,1:3", "Heaps: 15."},
		{"specker", "2 3 5", "1:1 2:+4", "Heaps: 1 7 5."},
		{"veto", "2 3 4", "3:2", "Heaps: 2 3 4."},
		{"veto", "2 3 4", "3:2,veto", "Heaps: 2 3 4."},
		{"double", "2 3 4 5", "1:1 4:2", "Heaps: 1 3 4 3."},
	} {
		picture := NewPainter().Board(game(t, c.variant, c.heaps, c.log), engine.First)
		check(t, "board-"+c.variant+"-"+c.heaps+"-"+c.log, picture)
		if !strings.Contains(picture.Alt.String(), c.alt) {
			t.Errorf("%s %s: alt text %q lacks %q", c.variant, c.heaps, picture.Alt, c.alt)
		}
	}
}

func TestADefaultBoardIsUnder8KB(t *testing.T) {
	var walk func(g engine.Game)
	walk = func(g engine.Game) {
		if size := len(NewPainter().Board(g, engine.First).PNG); size >= 8000 {
			t.Errorf("%s after %q takes %d bytes", g.Rules.Variant.Name(), g.Log(), size)
		}
		if g.Len() == 2 {
			return
		}
		for _, m := range g.Legal().First(100) {
			next, err := g.Do(move.Act{Move: m})
			if err != nil {
				t.Fatal(err)
			}
			walk(next)
		}
	}
	walk(game(t, "classic", "", ""))
	for _, v := range variants.All() {
		g, limit := game(t, v.Name(), "", ""), 8000
		if g.Rules.Look(g.Position, 1) == engine.Queen {
			limit = 12000 // a chessboard has more to show
		}
		if size := len(NewPainter().Board(g, engine.First).PNG); size >= limit {
			t.Errorf("%s takes %d bytes", v.Name(), size)
		}
	}
}

func TestMatchesFillTheBoard(t *testing.T) {
	for _, heaps := range []string{"3 4 5", "1 3 5 7", "20", "25 14 2", "1000 2"} {
		img := decode(t, NewPainter().Board(game(t, "classic", heaps, ""), engine.First))
		if reach := extent(img, img.Rect, wood).Max.X; reach < img.Rect.Dx()*2/3 {
			t.Errorf("%s reaches only %d pixels across", heaps, reach)
		}
	}
}

func TestALargerHeapNeverLooksSmaller(t *testing.T) {
	size := rapid.OneOf(rapid.IntRange(0, 40), rapid.IntRange(0, 200), rapid.IntRange(0, move.MaxSize))
	rapid.Check(t, func(t *rapid.T) {
		heaps := rapid.SliceOfN(size, 2, 70).Draw(t, "heaps")
		b := bareBoard(heaps)
		b.format = rapid.SampledFrom([]format{full, small, partial}).Draw(t, "format")
		img := decode(t, Image{PNG: paint(b)})
		area := around(middle(img.Rect), img.Rect.Dx()-2*margin, b.height())
		reach := make([]int, len(heaps))
		for i := range heaps {
			cell := b.cell(area, i)
			if heads := extent(img, cell, red); !heads.Empty() {
				reach[i] = heads.Max.X - cell.Min.X
			}
		}
		for i, heap := range heaps {
			if (reach[i] > 0) != (heap > 0) {
				t.Fatalf("a heap of %d reaches %d", heap, reach[i])
			}
			for j, other := range heaps {
				if heap > other && reach[i] < reach[j] {
					t.Fatalf("%d reaches %d, but %d reaches %d", heap, reach[i], other, reach[j])
				}
			}
		}
	})
}

// silhouette forgets which side's colour a pixel had.
func silhouette(img *image.Paletted) []bool {
	inked := make([]bool, len(img.Pix))
	for i, entry := range img.Pix {
		inked[i] = ink(entry) == blue || ink(entry) == orange
	}
	return inked
}

func TestWhoTookWhatShowsWithoutColour(t *testing.T) {
	p := NewPainter()
	g := game(t, "classic", "3 4 5", "3:1")
	check(t, "duel", p.Duel(game(t, "classic", "3 4 5", "3:1,1:2")))
	for name, pair := range map[string][2]Image{
		"against the bot": {p.Board(g, engine.First), p.Board(g, engine.Second)},
		"in a duel": {
			p.Duel(game(t, "classic", "3 4 5", "3:1,1:1")),
			p.Duel(game(t, "classic", "3 4 5", "1:1,3:1")),
		},
	} {
		if slices.Equal(silhouette(decode(t, pair[0])), silhouette(decode(t, pair[1]))) {
			t.Errorf("%s, the sides have one shape", name)
		}
	}
	if mine := decode(t, p.Board(g, engine.First)); !shows(mine, blue) || shows(mine, orange) {
		t.Error("the member's move is not in the member's colour")
	}
}

func TestAnEndingShowsWhoWon(t *testing.T) {
	p := NewPainter()
	over := game(t, "classic", "3 4 5", "1:3,2:4,3:5")
	won, lost := p.Board(over, engine.First), p.Board(over, engine.Second)
	if bytes.Equal(won.PNG, lost.PNG) {
		t.Error("a win and a loss look alike")
	}
	if !bytes.Equal(Ending(over, engine.First, true).PNG, won.PNG) ||
		!bytes.Equal(Ending(over, engine.Second, false).PNG, lost.PNG) ||
		!bytes.Equal(DuelEnding(over, engine.First).PNG, p.Duel(over).PNG) {
		t.Error("a resignation and a last move disagree about the winner")
	}
	check(t, "ending-duel", DuelEnding(game(t, "classic", "3 4 5", "1:2"), engine.Second))
	check(t, "ending-largest", Ending(game(t, "classic", largest, "1:2"), engine.First, false))
}

func TestASplitLightsTheNewHeap(t *testing.T) {
	g := game(t, "kayles", "3 5 7", "3:1/2,2:2/1")
	by := againstBot(engine.First)
	b := positionScene(g.State, lastMoves(g, by), by, full).(board)
	mine, theirs := run{2, tag{member, sprite.Scissors + "2"}}, run{1, tag{bot, sprite.Scissors + "1"}}
	if b.rows[3].highlight != mine || b.rows[4].highlight != theirs {
		t.Errorf("the new heaps are lit as %v and %v", b.rows[3].highlight, b.rows[4].highlight)
	}
	if want := []run{{1, tag{member, "−1"}}, mine}; !slices.Equal(b.rows[2].gone, want) {
		t.Errorf("heap 3 lost %v, want %v", b.rows[2].gone, want)
	}
}

func TestSlipsAndMoves(t *testing.T) {
	for _, c := range []struct{ variant, heaps, log, played, better string }{
		{"classic", "3 4 5", "", "3:1", "1:2"},
		{"classic", largest, "1:5", "3:1", "20:5"},
		{"wythoff", "6 9", "", "1:3", "1:2 2:2"},
		{"grundy", "13", "", "1:0/1", "1:0/5"},
		{"specker", "2 3 5", "", "1:1 2:+4", "3:2 1:+1"},
		{"veto", "2 3 4", "3:2", "allow", "veto"},
	} {
		g := game(t, c.variant, c.heaps, c.log)
		played := act(t, c.played)
		picture := Slip(g.State, played, act(t, c.better))
		check(t, "slip-"+c.variant+c.heaps, picture)
		if want := "With a cross: " + played.Label().String(); !strings.Contains(picture.Alt.String(), want) {
			t.Errorf("alt text %q lacks %q", picture.Alt, want)
		}
	}
	for _, v := range variants.All() {
		g := game(t, v.Name(), "", "")
		moves := g.Legal().First(2)
		check(t, "move-"+v.Name(), MoveMade(g.State, moves[len(moves)-1]))
	}
}

func TestABoardIsTheSameWhateverWasDrawnBefore(t *testing.T) {
	used := NewPainter()
	rapid.Check(t, func(t *rapid.T) {
		heaps := rapid.SliceOfN(rapid.IntRange(1, 3), 1, 2).Draw(t, "heaps")
		g, err := engine.NewGame(variants.Classic(), heaps)
		if err != nil {
			t.Fatal(err)
		}
		g, err = g.Do(move.Act{Move: rapid.SampledFrom(g.Legal().First(6)).Draw(t, "move")})
		if err != nil {
			t.Fatal(err)
		}
		near := rapid.SampledFrom([]engine.Player{engine.First, engine.Second}).Draw(t, "near")
		if !bytes.Equal(used.Board(g, near).PNG, NewPainter().Board(g, near).PNG) {
			t.Fatal("the cache changed the picture")
		}
	})
}

func TestOnlyTheEndOfALargeGameIsKept(t *testing.T) {
	for log, want := range map[string]int{"1:5": 0, "1:20,2:18": 1, "1:20,2:20": 1} {
		p := NewPainter()
		p.Board(game(t, "classic", "20 20", log), engine.First)
		if kept := p.pictures.EstimatedSize(); kept != want {
			t.Errorf("after %s, %d pictures are kept, want %d", log, kept, want)
		}
	}
}

// BenchmarkBoard draws and encodes, with nothing cached but sprites.
func BenchmarkBoard(b *testing.B) {
	for _, c := range []struct{ name, heaps, log string }{
		{"default", "3 4 5", "3:1,1:1"},
		{"varied", "14 25 10 19", "2:7,4:12"},
		{"ending", "3 4 5", "1:3,2:4,3:5"},
		{"largest", largest, "3:1,1:1"},
	} {
		g := game(b, "classic", c.heaps, c.log)
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			var picture Image
			for b.Loop() {
				picture = NewPainter().Board(g, engine.First)
			}
			b.ReportMetric(float64(len(picture.PNG)), "PNG-bytes")
		})
	}
}

func BenchmarkCachedBoard(b *testing.B) {
	b.ReportAllocs()
	g, p := game(b, "classic", "3 4 5", "3:1,1:1"), NewPainter()
	for b.Loop() {
		p.Board(g, engine.First)
	}
}

func TestTagsHideNoPiece(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := bareBoard(rapid.SliceOfN(rapid.IntRange(0, 120), 2, 20).Draw(t, "heaps"))
		b.format = rapid.SampledFrom([]format{full, small, partial}).Draw(t, "format")
		heap, count := rapid.IntRange(1, len(b.rows)), rapid.IntRange(1, 30)
		for _, by := range []token{member, bot} {
			b.showMoves([]played{{move.Move{Heap: heap.Draw(t, "heap"), Count: count.Draw(t, "count")}, by}})
		}
		cell := b.cell(rect(0, 0, b.pictureWidth()-2*margin, b.height()), 0)
		layout := layOut(b.rows, b.places(), cell.Size())
		_, _, track, _ := layout.divide(cell)
		for _, r := range b.rows {
			if layout.ruler.reach(r.places())+r.tokenOnly(track.Size()).tagsWidth(track.Dy()) > track.Dx() {
				t.Fatalf("heap %d has no room for its tags after its pieces", r.heap)
			}
		}
	})
}
