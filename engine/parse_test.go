package engine

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// Property tests are seeded; -rapid.seed=0 on the command line explores anew.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestParseHeaps(t *testing.T) {
	for want, texts := range map[string][]string{
		"3 4 5": {
			"3 4 5", " 3\t4\u00a05\n", "3,4,5", "3, 4, 5.", "3;4;5", "3/4/5", "3-4-5", "3 - 4 - 5", "3–4—5", "[3, 4, 5]", "(3 4 5)",
			"３　４　５", "３，４、５", "【3 4 5】", "٣ ٤ ٥", "\u200e3 4\u200b5", "Heaps: 3 4 5", "heaps of 3, 4 and 5", "`3 4 5`", "03 04 05",
			"Let's play with 3, 4 and 5 matches, please!", "heaps 3 4 5 for me", "set up 3 4 5", "start over with 3 4 5", "start a game with 3 4 5 as the heaps", "3 heaps: 3 4 5", "a heap of 3, a heap of 4 and a heap of 5",
		},
		"5 5 5":       {"3 heaps of 5"},
		"5":           {"1 heap of 5"},
		"0 1000000":   {"0 1000000"},
		"100 200 300": {"100,200,300"},
		"50 100 150":  {"50,100,150"},
		"10 100":      {"10, 100", "10 100"},
	} {
		for _, text := range texts {
			if heaps, err := ParseHeaps(text); err != nil || FormatHeaps(heaps) != want {
				t.Errorf("%q gives %v, %v; want %s", text, heaps, err, want)
			}
		}
	}
	for want, texts := range map[string][]string{
		"negative":          {"-3 4", "3 -4", "3, −4", "heaps -1", "3--4"},
		"decimal":           {"3.5", "2 .5", "３．５"},
		"one heap or two":   {"1,000", "5 1,000,000", "10,100", "1 000", "1'500", "1,234,567"},
		"no heaps":          {"", "hello", "[]"},
		"at most 20":        {strings.Repeat("1 ", 21), "50 heaps of 2"},
		"at most 1,000,000": {"1000001", "99999999999999999999999999"},
		"can't read":        {"3 x 5", "5k", "1e6", "three 4", "3 4 misere", "veto 3 4", "1 to 5", "3 @everyone", "3²"},
		"as a heap":         {"thirty 4 5", "a pair of 5", "twice 5", "limit 3 21", "at most 3 21", "up to 3 21", "over 5"},
		"symbol":            {"<#123456> 3", "<:nim:1234> 3"},
		"multiply":          {"3*5"},
		"colon":             {"3:2"},
		"which of those":    {"heap 1 = 3, heap 2 = 4", "3 heaps of 3 and 2 heaps of 4"},
		"announces":         {"3 heaps", "3 heaps: 4 5"},
	} {
		for _, text := range texts {
			if heaps, err := ParseHeaps(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q gives %v, %v; want a refusal with %q", text, heaps, err, want)
			}
		}
	}
}

func TestParseMove(t *testing.T) {
	for want, texts := range map[string][]string{
		"3:2": {
			"3:2", "3 2", " 3 : 2 ", "3,2", "3-2", "３：２", "(3:2)", "2 from 3", "2 FROM HEAP 3", "heap 3 take 2", "Take 2 from heap 3.",
			"from heap 3 take 2", "I'll take 2 matches from row 3", "take 2 heap 3", "take 3:2", "2 matches 3", "2 out of heap 3",
			"take 2 from the 3rd heap", "3rd heap take 2", "Take 2 from heap 3 (3:2).",
		},
		"1:2 3:1":  {"1:2 3:1", "3:1 1:2", "1:2,3:1", "1:2 + 3:1", "2 from 1 and 1 from 3", "take 1:2 3:1", "1:2 (3:1)"},
		"3:2 1:+4": {"3:2 1:+4", "1:+4 3:2", "take 2 from heap 3 and add 4 to heap 1", "３：２　１：＋４"},
	} {
		for _, text := range texts {
			if m, err := ParseMove(text); err != nil || m.String() != want {
				t.Errorf("%q gives %v, %v; want %s", text, m, err, want)
			}
		}
	}
	for _, text := range []string{
		"", "3", "1 2 3", "3:-2", "3:1.5", "1:1,000", "0:1", "heap 1 heap 2", "3:+2", "1:+1 2:+1", "take all", "<@1>:2",
		"2 of 3", "take 2 from the heap of 3", "3 to 2", "3:99999999999999999999",
	} {
		if m, err := ParseMove(text); !errors.As(err, new(Refusal)) {
			t.Errorf("%q gives %v, %v; want a refusal", text, m, err)
		}
	}
}

func TestFindVariant(t *testing.T) {
	for text, want := range map[string]*Variant{
		"": classic, "Nim": classic, "Non-Last": nonlast, "non last nim": nonlast, "ＶＥＴＯ": veto, "Specker's Nim": specker, double.Label(): double,
	} {
		if got, err := FindVariant(text); got != want {
			t.Errorf("%q: %v, want %s", text, err, want.name)
		}
	}
	if _, err := FindVariant("@everyone https://a.b"); err == nil || !strings.Contains(err.Error(), "“everyone https a b”. Choose classic, end,") {
		t.Errorf("an unknown name gives %v", err)
	}
}

func TestHeapsSurviveAnySeparator(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heaps := rapid.SliceOfN(rapid.IntRange(0, MaxSize), 1, MaxHeaps).Draw(t, "heaps")
		separator := rapid.SampledFrom([]string{" ", ", ", ";", " / ", "-", "\u3000", "\u2009", " and "}).Draw(t, "separator")
		frame := rapid.SampledFrom([]string{"%s", "[%s]", "heaps %s please", "（%s）"}).Draw(t, "frame")
		text := fmt.Sprintf(frame, strings.Join(numerals(heaps), separator))
		if got, err := ParseHeaps(text); !slices.Equal(got, heaps) {
			t.Fatalf("%q gives %v, %v", text, got, err)
		}
	})
}

func TestMovesSurviveAnyWording(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := Move{Heap: rapid.IntRange(1, MaxHeaps).Draw(t, "heap"), Count: rapid.IntRange(1, MaxSize).Draw(t, "count")}
		form := rapid.SampledFrom([]string{"%d:%d", "%d %d", "%[2]d from %[1]d", "HEAP %d TAKE %d", "take %d:%d", "take %[2]d from heap %[1]d (%[1]d:%[2]d)"}).Draw(t, "form")
		if got, err := ParseMove(fmt.Sprintf(form, m.Heap, m.Count)); got != m {
			t.Fatalf("%q gives %v, %v", form, got, err)
		}
	})
}

// FuzzParse checks that what is read can be written and read again, and that a
// refusal echoes nothing that could ping, link or mark up.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"3 4 5", "1:2 3:+4", "2 from 3", "1,000", "３，４", "<@1> **x** http://a.b", "3 heaps of 5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		heaps, heapsErr := ParseHeaps(text)
		if heapsErr == nil && !slices.Equal(must(ParseHeaps(FormatHeaps(heaps))), heaps) {
			t.Errorf("%v is not read back", heaps)
		}
		m, moveErr := ParseMove(text)
		if moveErr == nil && must(ParseMove(m.String())) != m {
			t.Errorf("%v is not read back", m)
		}
		_, variantErr := FindVariant(text)
		if err := errors.Join(heapsErr, moveErr, variantErr); err != nil && strings.ContainsAny(err.Error(), "@<>*_`~|/\\[]") {
			t.Errorf("the refusal is not inert: %v", err)
		}
	})
}
