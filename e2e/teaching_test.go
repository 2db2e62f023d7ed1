package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"nimbot/engine"
)

func TestTheCourseAnswersEachMistake(t *testing.T) {
	w := newWorld(t)
	learner := newTranscript(t, "course").cast("Learner", w.member())
	page := learner.run("learn").private()
	for i, tries := range [][]string{{"1:3", "1:2"}, {"1:3", "2:1", "2:2"}, {"1:1", "3:3", "3:1", "3:2"}, {"3:4", "2:1"}, {"3:4", "3:2", "3:3"}} {
		if i > 0 {
			page = learner.tap(page, "Next lesson")
		}
		if page.says(fmt.Sprintf("Lesson %d of 5", i+1)).pictured(); i < 3 {
			page.omits("XOR", "binary", "misère")
		}
		for _, mistake := range tries[:len(tries)-1] {
			page = learner.play(page, mistake).inPlace().says("Not quite")
		}
		if i == 2 {
			w.restart()
		}
		page = learner.play(page, tries[len(tries)-1]).inPlace().says("Correct!")
	}
	learner.tap(page, "Play").private().says("Your move")
}

func TestAWalkThroughIsThePresentersAndOutlivesARestart(t *testing.T) {
	w := newWorld(t)
	presenter, listener := w.member(), w.member()
	first := presenter.tap(presenter.run("explain heaps:3 4 5"), "Step by step").inPlace()
	own := listener.tap(listener.tap(first, "Next").refuses("for the host"), "Read it privately").private().says("Step 2")
	listener.tap(own, "Next").private().says("Step 3")
	w.current(first).says("Step 1")

	w.restart()
	second := presenter.tap(first, "Next").inPlace().says("Step 2")
	presenter.tap(presenter.tap(second, "Back"), "Back").says("Winning move")
	w.wait(15 * time.Minute)
	listener.tap(second, "Next").inPlace().says("Step 3")
}

func TestWalkThroughsOfAwkwardPositions(t *testing.T) {
	w := newWorld(t)
	for _, position := range []string{"1 2 3", "1", "1 misere:true", "1 1 1 misere:true", "1 1 5 misere:true", "4 8 max:3", "5 9 max:3 misere:true", "0 0", "7 variant:double"} {
		reader := w.member()
		reader.readSteps(reader.run("explain heaps:" + position))
	}
}

func TestTheDaysPuzzleIsTheSameEverywhere(t *testing.T) {
	w := newWorld(t)
	m := w.member()
	today := m.run("puzzle").posted().says("2027-03-01").illustrates("puzzle")
	w.restart()
	w.wait(14 * time.Hour)
	again := m.in(w.Guild().Channel()).run("puzzle").shows(engine.FormatHeaps(today.heaps()))
	w.wait(time.Hour)
	tomorrow := m.run("puzzle").says("2027-03-02")
	tomorrow.expect(!slices.Equal(tomorrow.heaps(), again.heaps()), "a new puzzle")
}

func TestEveryWinningMoveSolvesAPuzzle(t *testing.T) {
	w := newWorld(t)
	solver := engine.NewSolver()
	for _, v := range engine.Variants() {
		for _, difficulty := range []string{"easy", "medium", "hard"} {
			host := w.member()
			puzzle := host.run("puzzle variant:" + v.Name() + " difficulty:" + difficulty).posted().pictured()
			s, err := solver.Solve(t.Context(), engine.Rules{Variant: v}, puzzle.heaps())
			check(t, err)
			wins := s.Winning(engine.Position{Heaps: puzzle.heaps()}).First(3)
			puzzle.expect(len(wins) > 0, "a winning move")
			for i, m := range wins {
				w.member().play(puzzle, m.String()).inPlace().says(fmt.Sprintf("Solved by %d ", i+1)).then().private().says("Correct!")
			}
			host.tap(puzzle, "Reveal").inPlace().says("moves now wins")
		}
	}
}

func TestAPuzzleCountsEachSolverOnce(t *testing.T) {
	w := newWorld(t)
	script := newTranscript(t, "puzzle")
	host, solver := script.cast("Host", w.member()), script.cast("Solver", w.member())
	puzzle := host.run("puzzle")
	right := winningMove(t, puzzle.heaps())
	solver.play(puzzle, losingMove(t, puzzle.heaps())).refuses("Not that one")
	solver.play(puzzle, right).says("Solved by 1 ").then().private().says("Correct!")
	solver.play(puzzle, right).says("Solved by 1 ").then()
	solver.tap(puzzle, "Reveal").refuses("for the host")
	const score = "Solved by 1 of the 1 who tried, 0 at the first try"
	revealed := host.tap(puzzle, "Reveal").inPlace().says(score, right)
	host.tap(host.tap(revealed, "Step by step"), "Back").says(score)
	host.play(puzzle, right).refuses("revealed")

	host.script, solver.script = nil, nil
	solver.play(host.run("puzzle"), right).then()
	solver.run("stats").says("Puzzles solved: 1")
}

func TestReviewSaysWhenThereWasNoChanceOrAWinWasResigned(t *testing.T) {
	w := newWorld(t)
	player := w.member()
	player.tap(player.finish(player.run("start heaps:1 2 3"), member.anyMove), "Review").says("lost from the start for you").omits("Try again")
	review := player.tap(player.tap(player.run("start heaps:1 2"), "Resign"), "Review").says("resigned while winning", "2:1")
	player.tap(review, "Try again from here").shows("1 2")
}

func TestReviewOfALuckyWinOffersOnlyThePlayersOwnSlipToMend(t *testing.T) {
	w := newWorld(t)
	// Each game leaves the easy bot one choice, which it gets wrong a third of the time or more.
	reviewWin := func(heaps string) (member, answer) {
		for range 100 {
			player := w.member()
			if end := player.finish(player.run("start level:easy heaps:"+heaps), member.anyMove); strings.Contains(end.Text, "You win") {
				return player, player.tap(end, "Review").says("Move 2 threw the game")
			}
		}
		t.Fatal("the easy bot never erred")
		return member{}, answer{}
	}
	player, review := reviewWin("1 2")
	player.tap(review.says("Move 1 was a slip too", "(2:1)"), "Try again from here").shows("1 2").says("Your move")
	_, review = reviewWin("3 max:2")
	review.omits("Try again")
}
