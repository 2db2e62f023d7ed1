package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nimbot/engine"
)

// lesson is one idea, and a position that can be solved with it.
type lesson struct {
	title  string
	heaps  []int
	misere bool
	max    int
	idea   string
	groups bool                    // draw the heaps split into groups
	miss   func(left []int) string // what is wrong with the heaps that a mistake left
	moral  string
}

var lessons = []lesson{
	{
		title: "One heap with a limit", heaps: []int{10}, max: 3,
		idea: "Two players take turns removing 1, 2 or 3 counters. Whoever takes the last one wins.\n" +
			"Think from the end: if you leave exactly 4, your opponent can't take them all, and you take the rest. Which number gets you to 4 in the same way?",
		miss: func(left []int) string {
			return fmt.Sprintf("From %d your opponent can reach %d, and then match each move of yours so that the two add up to 4.", left[0], left[0]/4*4)
		},
		moral: "Leave a multiple of 4. Whatever your opponent takes, make it up to 4: you reach 8, then 4, then 0.",
	},
	{
		title: "Two heaps and mirroring", heaps: []int{3, 5},
		idea: "Now there is no limit: take as many as you like, but from one heap only. The last counter still wins.\n" +
			"If you could copy every move of your opponent's in the other heap, you would never run out of moves. How can you set that up?",
		miss: func(left []int) string {
			if left[0] == 0 || left[1] == 0 {
				return "A single heap can be taken in one go."
			}
			return "The heaps aren't equal, so your opponent gets to level them and copy you."
		},
		moral: "Leave two equal heaps, then mirror every move. Your opponent empties one heap, and you empty the other.",
	},
	{
		title: "1 2 3", heaps: []int{1, 2, 5},
		idea: "With three heaps, mirroring is still the goal. Never let your opponent reach two equal heaps and nothing else.\n" +
			"One small set of three heaps is a trap: every move from it lets *you* make two equal heaps. Can you leave it?",
		miss: func(left []int) string {
			switch {
			case slices.Contains(left, 0):
				return "With only two heaps left, your opponent can make them equal."
			case left[0] == left[1] || left[0] == left[2] || left[1] == left[2]:
				return "Two of those heaps are equal, so your opponent just removes the third."
			}
			return "That is still large enough for your opponent to set the trap for you."
		},
		moral: "1 2 3 is a trap. Any move from it empties a heap or makes two equal, and either way you can leave a mirror.",
	},
	{
		title: "Groups of 1, 2, 4, 8", heaps: []int{2, 5, 6}, groups: true,
		idea: "Here is the trick behind both traps. Split each heap into groups of 1, 2, 4, 8 and so on, largest first, as in the picture.\n" +
			"A position is a trap when the groups of each size pair off, with none left over. Which group is left over here? Move so that none is.",
		miss: func(left []int) string {
			var odd []string
			for size := 4; size > 0; size /= 2 {
				if (left[0]^left[1]^left[2])&size != 0 {
					odd = append(odd, strconv.Itoa(size))
				}
			}
			return "Split those again: a group of " + strings.Join(odd, " and a group of ") + " would be left over."
		},
		moral: "Leave every group paired off. Splitting like this is writing numbers in *binary*, and the groups left over add up to their *XOR*. " +
			"Keep leaving an XOR of 0, and the last counter is yours.",
	},
	{
		title: "When the last counter loses", heaps: []int{1, 1, 4}, misere: true,
		idea: "Turn the goal round: whoever takes the last counter *loses*. This is called misère.\n" +
			"Play as before until only one heap is above 1. Then think about who will be stuck with the last counter.",
		miss: func(left []int) string {
			if slices.Max(left) == 1 {
				return "That would win the usual game, but with two single counters your opponent takes one and you are stuck with the last."
			}
			return "A heap above 1 is still there, so your opponent gets to decide how many single counters remain."
		},
		moral: "In misère, play as usual until your move would leave only heaps of 1. Then leave an odd number of them.",
	},
}

func (l lesson) game() (engine.Game, error) {
	rules := engine.Classic()
	rules.Misere, rules.Max = l.misere, l.max
	return engine.NewGame(rules, l.heaps)
}
