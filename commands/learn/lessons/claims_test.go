package lessons

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nimbot/engine"
	"nimbot/engine/move"
)

// solved is a lesson with the engine's answers for its rules.
type solved struct {
	Lesson
	t        *testing.T
	rules    engine.Rules
	strategy *engine.Strategy
}

// roomyHeap is larger than any heap that a lesson plays on or speaks of.
const roomyHeap = 40

func solve(t *testing.T, l Lesson) solved {
	t.Helper()
	play, err := l.Game(slices.Repeat([]int{roomyHeap}, len(l.heaps)))
	if err != nil {
		t.Fatal(err)
	}
	s, err := engine.NewSolver().Solve(t.Context(), play.Rules, play.Start())
	if err != nil {
		t.Fatal(err)
	}
	return solved{Lesson: l, t: t, rules: play.Rules, strategy: s}
}

func (s solved) balanced(heaps ...int) bool { return s.strategy.Lost(move.Position{Heaps: heaps}) }

// options are the heaps that one move can leave.
func (s solved) options(heaps ...int) (left [][]int) {
	p := move.Position{Heaps: heaps}
	for _, m := range s.rules.Legal(p).First(mostMoves) {
		left = append(left, p.After(m).Heaps)
	}
	return left
}

func (s solved) claim(holds bool, what string, heaps ...int) {
	s.t.Helper()
	if !holds {
		s.t.Errorf("%s: false at %v: %s", s.Title, heaps, what)
	}
}

func (s solved) starts() [][]int {
	rng, all := rand.New(rand.NewPCG(1, 2)), [][]int{s.heaps}
	for range 3000 {
		heaps := s.draw(rng)
		isNew := !slices.ContainsFunc(all, func(other []int) bool { return slices.Equal(heaps, other) })
		if isNew && !s.balanced(heaps...) {
			all = append(all, heaps)
		}
	}
	return all
}

// turns is every position at which a learner can be asked to move, with any replies.
func (s solved) turns() [][]int {
	turns, seen := s.starts(), map[string]bool{}
	for i := 0; i < len(turns); i++ {
		for _, left := range s.options(turns[i]...) {
			if !s.balanced(left...) {
				continue
			}
			for _, replied := range s.options(left...) {
				key := move.FormatHeaps(replied)
				if !seen[key] && s.options(replied...) != nil {
					seen[key] = true
					turns = append(turns, replied)
				}
			}
		}
	}
	return turns
}

func (s solved) isWrong(left []int) bool { return !s.balanced(left...) }

// slips is every position that a wrong move can leave, short of ending the game.
func (s solved) slips() (all [][]int) {
	for _, turn := range s.turns() {
		for _, left := range s.options(turn...) {
			if s.isWrong(left) && s.options(left...) != nil {
				all = append(all, left)
			}
		}
	}
	s.claim(len(all) > 0, "a learner can slip")
	return all
}

func numbersIn(text string) (numbers []int) {
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

func TestEveryLessonCanBeWonAndCanGoWrong(t *testing.T) {
	for _, l := range Course {
		s := solve(t, l)
		s.claim(numbersIn(s.Title.String()) == nil, "the title holds no number")
		s.claim(len(s.starts()) > 3, "the game has several fresh boards")
		for _, heaps := range s.starts() {
			s.claim(!s.balanced(heaps...), "the learner can win", heaps...)
			s.claim(slices.ContainsFunc(s.options(heaps...), s.isWrong), "the first move can go wrong", heaps...)
		}
		for _, left := range s.slips() {
			for _, replied := range s.options(left...) {
				if s.balanced(replied...) && s.options(replied...) == nil {
					s.claim(len(move.SortedSizes(replied)) == 0, "I could then take all the rest", left...)
				}
			}
		}
	}
}

func TestTheGuidedMovesLeaveWhatTheirTakeawaysSpeakOf(t *testing.T) {
	want := []string{
		"[[8]]", "[[3 3]]", "[[1 2 3]]", "[[2 4 6]]", "[[1 1 1]]", "[[7]]", "[[3 1]]", "[[2 5 4] [2 6 3]]",
	}
	for i, l := range Course {
		s := solve(t, l)
		if got := fmt.Sprint(slices.DeleteFunc(s.options(s.heaps...), s.isWrong)); got != want[i] {
			t.Errorf("%s: the right moves leave %s, want %s", s.Title, got, want[i])
		}
	}
}

func TestTheClaimsOfOneHeapAndTwo(t *testing.T) {
	one, two := solve(t, oneHeapLesson), solve(t, twoHeapsLesson)
	for a := range roomyHeap {
		one.claim(one.balanced(a) == (a%4 == 0), "just the multiples of 4 are balanced", a)
		for b := range roomyHeap {
			two.claim(two.balanced(a, b) == (a == b), "just equal heaps are balanced", a, b)
		}
	}
}

func TestTheClaimsOfThreeHeaps(t *testing.T) {
	s := solve(t, threeHeapsLesson)
	isDifferent := func(heaps []int) bool { return len(slices.Compact(move.SortedSizes(heaps))) == 3 }
	isTwoEqual := func(heaps []int) bool {
		sizes := move.SortedSizes(heaps)
		return len(sizes) == 2 && sizes[0] == sizes[1]
	}
	for n := range 1000 {
		heaps := []int{n / 100, n / 10 % 10, n % 10}
		if !isDifferent(heaps) {
			continue
		}
		for _, left := range slices.DeleteFunc(s.options(heaps...), isDifferent) {
			s.claim(slices.ContainsFunc(s.options(left...), isTwoEqual), "two equal heaps can follow", left...)
		}
		isOneTwoThree := slices.Equal(move.SortedSizes(heaps), []int{1, 2, 3})
		s.claim(isOneTwoThree != slices.ContainsFunc(s.options(heaps...), isDifferent),
			"only 1 2 3 has no other kind of move", heaps...)
	}
	for _, turn := range s.turns() {
		for _, left := range s.options(turn...) {
			sizes := move.SortedSizes(left)
			byTheTip := isTwoEqual(left) || slices.Equal(sizes, []int{1, 2, 3}) || len(sizes) == 0
			s.claim(s.balanced(left...) == byTheTip, "the tip names all that is right", left...)
		}
	}
}

// checkBundles holds a method's picture, fault and steps against the engine, wherever it pairs up heaps.
func checkBundles(s solved, applies func(heaps []int) bool) {
	for _, left := range slices.DeleteFunc(s.slips(), func(heaps []int) bool { return !applies(heaps) }) {
		var alone []int
		for size := 8; size > 0; size /= 2 {
			if len(slices.DeleteFunc(slices.Clone(left), func(h int) bool { return h/size%2 == 0 }))%2 == 1 {
				alone = append(alone, size)
			}
		}
		s.claim(alone != nil && slices.Equal(numbersIn(s.method.whyUnbalanced(left).String()), alone),
			"the fault lists the bundles with no partner", left...)
	}
	for _, turn := range slices.DeleteFunc(s.turns(), func(heaps []int) bool { return !applies(heaps) }) {
		text, uncovered := s.method.steps(turn, move.Move{})
		steps := strings.Split(text.String(), "\n")
		first, last := numbersIn(steps[0]), numbersIn(steps[2])
		size, keep, heap, take := first[1], last[1], last[2], last[3]
		left := slices.Clone(turn)
		left[heap-1] -= take
		s.claim(first[2] == heap && turn[heap-1]/size%2 == 1, "the covered heap has the bundle", turn...)
		others := uncovered.Bundles.Rows
		s.claim(len(others) == 2 && others[0].Value^others[1].Value == keep, "the picture gives the total", turn...)
		s.claim(take > 0 && left[heap-1] == keep && s.balanced(left...), "the three steps win", turn...)
	}
}

func TestTheClaimsOfBundles(t *testing.T) {
	s := solve(t, bundlesLesson)
	for n := range 16 * 16 * 16 {
		heaps := []int{n / 256, n / 16 % 16, n % 16}
		s.claim(s.balanced(heaps...) == (nimSum(heaps) == 0), "balanced is when every bundle has a partner", heaps...)
	}
	checkBundles(s, func([]int) bool { return true })
}

func TestTheClaimsOfMisere(t *testing.T) {
	s := solve(t, misereLesson)
	checkBundles(s, func(heaps []int) bool { return bigHeaps(heaps) > 1 })
	for _, turn := range s.turns() {
		for _, left := range s.options(turn...) {
			byTheTip := bigHeaps(left) == 0 && len(move.SortedSizes(left))%2 == 1
			if bigHeaps(turn) > 1 {
				byTheTip = nimSum(left) == 0
			}
			s.claim(s.balanced(left...) == byTheTip, "the tip names all that is right", left...)
		}
	}
}
