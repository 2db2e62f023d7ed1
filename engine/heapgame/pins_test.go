package heapgame_test

import (
	"slices"
	"strings"
	"testing"

	"nimbot/engine"
	"nimbot/engine/internal/enginetest"
	"nimbot/engine/move"
)

func TestPinsKeepTheirNumbers(t *testing.T) {
	for _, c := range []struct{ variant, heaps, typed, told, sizes, standing string }{
		{"kayles", "7", "knock down pin 2", "You knocked down pin 2.", "5 1", "1, 3–7"},
		{"kayles", "7", "1:1/1<", "You knocked down pin 2.", "5 1", "1, 3–7"},
		{"kayles", "7", "pin 6", "You knocked down pin 6.", "5 1", "1–5, 7"},
		{"kayles", "7", "1:1/1", "You knocked down pin 6.", "5 1", "1–5, 7"},
		{"kayles", "3 5 7", "pins 1 and 2", "You knocked down pins 1 and 2.", "1 5 7", "3, 4–8, 9–15"},
		{
			"kayles", "3 5 7", "pin 5, pin 7, 3:2/2", "You knocked down pins 12 and 13.",
			"3 1 3 1 1 2", "1–3, 4, 6, 8, 9–11, 14–15",
		},
		{"dawson", "12", "pin 6", "You knocked down pins 5, 6 and 7.", "5 4", "1–4, 8–12"},
		{"dawson", "12", "pin 1", "You knocked down pins 1 and 2.", "10", "3–12"},
		{"dawson", "12", "pins 1 and 2", "You knocked down pins 1 and 2.", "10", "3–12"},
		{"lasker + kayles", "4 5", "1:0/1, pin 2, pin 1", "You knocked down pin 1.", "3 3 1 0", "3–5"},
	} {
		r := enginetest.RulesOf(c.variant)
		g := enginetest.Must(engine.Replay(r, enginetest.Must(move.DecodeHeaps(c.heaps)), c.typed))
		stored := enginetest.Must(engine.Restore(r, g.Start(), g.Log()))
		last := stored.Events()[stored.Len()-1]
		got := []string{
			last.Before.Did(last.Act, move.You()).String(), move.FormatHeaps(stored.Position.Heaps),
			stored.Position.StandingPins().String(),
		}
		if want := []string{c.told, c.sizes, "Pins standing: " + c.standing + "."}; !slices.Equal(got, want) {
			t.Errorf("%s %s after %s: got %q, want %q", c.variant, c.heaps, c.typed, got, want)
		}
	}
}

func TestPinsThatCannotBeKnockedDownAreRefused(t *testing.T) {
	for _, c := range []struct{ variant, typed, want string }{
		{"kayles", "pins 3 and 4", "Pins 3 and 4 don't stand side by side. You can pick from these pins: 1–3, 4–8."},
		{"kayles", "pins 5 and 7", "don't stand side by side"},
		{"kayles", "pins 5 and 5", "don't stand side by side"},
		{"kayles", "pins 4 to 6", "one pin or two"},
		{"kayles", "pin 9", "There is no pin 9."},
		{"kayles", "pin 0", "There is no pin 0."},
		{"kayles", "pin 5, pin 5", "Pin 5 is already down. You can pick from these pins: 1–3, 4, 6–8."},
		{"kayles", "2:3", "You can pick from these pins"},
		{"kayles", "Knock down pin 2 (2:1)", "I need to know"},
		{"kayles", "knock down 2", "Name the pin, as in “pin 2”."},
		{"kayles", "1 2", "Type “pins 1 and 2” for those pins. To take 2 from heap 1, type 1:2"},
		{"dawson", "pins 5 and 6", "Pick just one pin."},
		{"classic", "pin 2", "no numbered pins"},
	} {
		_, err := engine.Replay(enginetest.RulesOf(c.variant), []int{3, 5}, c.typed)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s, %s: got %v, want %q", c.variant, c.typed, err, c.want)
		}
	}
}

// A plain row of pins, with a place between each two starting heaps, is played beside the engine.
func TestEveryPickFellsThePinsThatARealRowWould(t *testing.T) {
	rng := enginetest.Seeded()
	for round := range 60 {
		r := enginetest.RulesOf([]string{"kayles", "dawson"}[round%2])
		g := enginetest.Must(engine.NewGame(r, []int{1 + rng.IntN(12), rng.IntN(3), 1 + rng.IntN(12)}))
		var row []int // the pins' numbers, with 0 for a gap
		pins := 0
		for _, size := range g.Start() {
			for range size {
				pins++
				row = append(row, pins)
			}
			row = append(row, 0)
		}
		for slices.Max(row) > 0 {
			at := rng.IntN(len(row))
			if row[at] == 0 {
				continue
			}
			picked := []int{row[at]}
			if round%2 == 1 {
				row[max(at-1, 0)], row[at+1] = 0, 0
			} else if row[at+1] > 0 && rng.IntN(2) == 0 {
				picked, row[at+1] = append(picked, row[at+1]), 0
			}
			row[at] = 0
			act := move.Act{Move: enginetest.Must(g.Position.KnockDown(picked))}
			if again, err := g.Read(act.Label().String()); again != act {
				t.Fatalf("%v: %q is read as %v, %v", picked, act.Label(), again, err)
			}
			g = enginetest.Must(engine.Restore(r, g.Start(), enginetest.Must(g.Do(act)).Log()))
			for pin := 1; pin <= pins; pin++ {
				if g.Position.IsStanding(pin) != slices.Contains(row, pin) {
					t.Fatalf("%s %v after %s: %s, want %v",
						r.Name(), g.Start(), g.Log(), g.Position.StandingPins(), row)
				}
			}
			for i, size := range g.Position.Heaps {
				if standing, _ := g.Position.Pins(i + 1); standing.Len() != size {
					t.Fatalf("%v after %s: heap %d has the pins %v", g.Start(), g.Log(), i+1, standing)
				}
			}
		}
	}
}
