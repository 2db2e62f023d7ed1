package render

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"nimbot/engine"
)

var gallery = flag.String("gallery", "", "write every picture that the tests draw into this folder")

func TestMain(m *testing.M) {
	// Property tests are seeded; -rapid.seed=0 on the command line explores anew.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func game(t testing.TB, variant string, most int, heaps, log string) (engine.Game, *engine.Strategy) {
	t.Helper()
	v, err := engine.FindVariant(variant)
	if err != nil {
		t.Fatal(err)
	}
	r := engine.Rules{Variant: v, Max: most}
	sizes := engine.DefaultBoard(r, engine.First)
	if heaps != "" {
		sizes, _ = engine.ParseHeaps(heaps)
	}
	g, err := engine.Replay(r, sizes, log)
	if err != nil {
		t.Fatal(err)
	}
	s, err := engine.NewSolver().Solve(t.Context(), r, sizes)
	if err != nil {
		t.Fatal(err)
	}
	return g, s
}

// check holds a picture to what Discord and a phone need of it.
func check(t *testing.T, name string, p Picture) {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(p.PNG))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	img, size := decoded.(*image.Paletted), decoded.Bounds().Size()
	if size.X > 2*size.Y || size.Y > 2*size.X || len(p.PNG) > 100_000 || p.Alt == "" || len([]rune(p.Alt)) > maxAlt {
		t.Errorf("%s: %v, %d bytes, alt text %q", name, size, len(p.PNG), p.Alt)
	}
	for y := range size.Y {
		if img.ColorIndexAt(0, y) != uint8(paper) || img.ColorIndexAt(size.X-1, y) != uint8(paper) {
			t.Fatalf("%s runs off the edge in row %d", name, y)
		}
	}
	if *gallery != "" {
		if err := os.WriteFile(filepath.Join(*gallery, name+".png"), p.PNG, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

var largest = "20 heaps of 1000000"

func TestBoardsShowWhatTheRuleTurnsOn(t *testing.T) {
	for _, c := range []struct {
		variant         string
		most            int
		heaps, log, alt string
	}{
		{"classic", 0, "3 4 5", "3:1,1:3", "Heap 1 has 0, 3 just taken. Heap 2 has 4. Heap 3 has 4, 1 just taken."},
		{"classic", 3, "25 14 2", "1:2", "Heap 2 has 14 (up to 3)."},
		{"classic", 0, largest, "1:999997,20:400000", "Heap 20 has 600000, 400000 just taken."},
		{"classic", 0, "1 2 3 4 5 6 70 1000", "8:300", "Heap 8 has 700"},
		{"end", 0, "3 5 2 4", "4:1", "Heap 2 has 5 (barred)."},
		{"cyclic", 0, "5 3 4 6", "1:2", "Heap 2 has 3 (1st). Heap 3 has 4 (2nd)."},
		{"fibonacci", 0, "20", "1:2,1:3", "Heap 1 has 15, 5 just taken (limit 6)."},
		{"specker", 0, "2 3 5", "1:1 2:+4", "Heap 2 has 7 (+4)."},
		{"veto", 0, "2 3 4", "3:2", "Heap 3 has 4 (take 2?)."},
		{"double", 0, "2 3 4 5", "1:1 4:2", "Heap 4 has 3, 2 just taken."},
	} {
		g, _ := game(t, c.variant, c.most, c.heaps, c.log)
		p := new(Cache).Board(g.State, Recent(g)...)
		check(t, "board-"+c.variant+"-"+c.log, p)
		if !strings.Contains(p.Alt, c.alt) {
			t.Errorf("%s: alt text %q lacks %q", c.variant, p.Alt, c.alt)
		}
	}
}

func TestEveryVariantsStepsAndChartAreDrawn(t *testing.T) {
	boards := [][2]string{{"classic", largest}, {"classic", "100 77 1000"}, {"fibonacci", "1000000"}, {"adjacent", largest}}
	for _, v := range engine.Variants() {
		boards = append(boards, [2]string{v.Name(), ""})
	}
	for _, b := range boards {
		g, s := game(t, b[0], 0, b[1], "")
		e := s.Explain(g.Position)
		for _, step := range e.Steps {
			check(t, "step-"+b[0]+b[1]+"-"+step.Title, new(Cache).Step(g.Rules, step))
		}
		check(t, "chart-"+b[0], Chart(g.Rules.Chart()))
		for line := range strings.Lines(FigureText(e.Measure.Figure, nil)) {
			if b[1] == "" && len(line) > 33 {
				t.Errorf("%s: %q is wider than 32 columns", b[0], line)
			}
		}
	}
}

func TestTimeline(t *testing.T) {
	g, s := game(t, "classic", 0, "3 4 5", "1:2,3:1,2:1,3:2,1:1,2:1,2:2,3:2")
	p := Timeline(s.Review(g, engine.First), [2]string{"You", "Me"})
	check(t, "timeline", p)
	if want := "Who was winning. At the start: You. After move 3: Me."; p.Alt != want {
		t.Errorf("alt text %q, want %q", p.Alt, want)
	}
	long := engine.Review{Leaders: slices.Repeat([]engine.Player{engine.First, engine.Second}, 500), Thrown: 998}
	check(t, "timeline-long", Timeline(long, [2]string{"Player 1", "Player 2"}))
}

func TestBinaryTableMarksOddColumnsAndWidens(t *testing.T) {
	for heaps, want := range map[string]string{
		"2 3 5 7": "  1: 00000010 = 2\n  2: 00000011 = 3\n  3: 00000101 = 5\n  4: 00000111 = 7\n-----------------\nXOR: 00000011 = 3\nodd:       ^^",
		"512 512": "  1: 1000000000 = 512\n  2: 1000000000 = 512\n-------------------\nXOR: 0000000000 = 0",
	} {
		g, s := game(t, "classic", 0, heaps, "")
		if got := FigureText(s.Measure(g.Position).Figure, nil); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestCacheIsBoundedAndKeepsWhatIsInUse(t *testing.T) {
	var c Cache
	hot := line{height: 2}
	first := c.get(hot)
	for i := range 3 * cacheBytes / entryBytes {
		c.get(line{height: 1, layout: boardLayout{largest: i}})
		if &c.get(hot).blocks[0] != &first.blocks[0] {
			t.Fatalf("the strip in use was drawn again after %d others", i)
		}
	}
	if kept := len(c.young) + len(c.old); kept > cacheBytes/entryBytes {
		t.Errorf("%d strips are kept", kept)
	}
}

func TestABoardIsTheSameWhateverWasDrawnBefore(t *testing.T) {
	var shared Cache
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{0, 1, 2, 9, 25, 26, 90})
		st := engine.State{Rules: engine.Classic(), Position: engine.Position{Heaps: rapid.SliceOfN(size, 1, engine.MaxHeaps).Draw(t, "heaps")}}
		taken := engine.Move{Heap: 1, Count: size.Draw(t, "taken")}
		if !bytes.Equal(shared.Board(st, taken).PNG, new(Cache).Board(st, taken).PNG) {
			t.Fatal("the cache changed the picture")
		}
	})
}

// BenchmarkBoard draws and encodes a default board, without the cache.
func BenchmarkBoard(b *testing.B) {
	g, _ := game(b, "classic", 0, "3 4 5", "3:1,1:1")
	for b.Loop() {
		new(Cache).Board(g.State, Recent(g)...)
	}
}
