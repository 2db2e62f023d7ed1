package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// TestTheLesson follows the plan in docs/teaching.md, with 25 students who all act at once.
func TestTheLesson(t *testing.T) {
	w := newWorld(t)
	teacher, class := newTranscript(t, "lesson").cast("Teacher", w.moderator()), w.members(25)

	// Show a game.
	demo := teacher.run("start heaps:3 4 5 style:largest").illustrates("start")
	demo = teacher.finish(demo, member.anyMove).says("I win")
	w.wait(4 * time.Minute)

	// Let all play. Some are still at it when time is up.
	together(t, class, func(i int, student member) {
		own := student.tap(demo, "Play this too").private().shows("3 4 5")
		if own = student.anyMove(own); i%5 != 0 {
			student.tap(student.finish(own, member.anyMove).says("I win"), "Review").private().says("threw the game")
		}
	})
	if seen := teacher.Sees(); len(seen) != 1 {
		t.Fatalf("25 games left %d messages in the channel, want only the teacher's", len(seen))
	}
	w.wait(6 * time.Minute)
	teacher.tap(teacher.run("end"), "End all games").says("Ended 5 games")

	// Pair them up: half post an open challenge, and the rest rush to accept.
	hosts, guests := class[:12], class[12:24]
	invitations := make([]answer, len(hosts))
	together(t, hosts, func(i int, host member) { invitations[i] = host.run("challenge").posted() })
	together(t, guests, func(_ int, guest member) {
		for i, invitation := range invitations {
			if board := guest.tap(invitation, "Accept"); board.Updated {
				host := hosts[i]
				host.t = guest.t
				duel(board, host, guest).says(host.mention() + " wins")
				return
			}
		}
		guest.t.Error("found no open challenge")
	})
	class[24].finish(class[24].run("start private:true"), member.anyMove)
	w.wait(8 * time.Minute)
	teacher.run("end").refuses("No game")

	// The class against the bot, with a restart while the first vote is open.
	board := teacher.run("group heaps:2 5 6 style:largest")
	for round := 0; !board.offers("Rematch"); round++ {
		together(t, class, func(i int, student member) {
			if i < 10 && round == 0 {
				student.play(board, "2:1").private()
			} else {
				student.anyMove(board).private().says("Your vote is in")
			}
		})
		if round == 0 {
			w.restart()
			teacher.tap(board, "Count").says("25 votes")
		}
		board = teacher.tap(board, "Close vote").inPlace().says("Tally of 25 votes")
	}
	review := teacher.tap(board.says("I win"), "Review").posted().illustrates("class-review")
	w.wait(7 * time.Minute)

	// Reveal the trick, with a restart between two pages.
	page := teacher.tap(teacher.tap(review, "Explain").posted().shows("2 5 6"), "Step by step").illustrates("groups")
	together(t, class, func(_ int, student member) { student.tap(page, "Next").refuses("for the host") })
	w.restart()
	page = teacher.tap(teacher.tap(page, "Next"), "Next").illustrates("odd-columns")
	for page.offers("Next") {
		page = teacher.tap(page, "Next").inPlace()
	}
	w.wait(7 * time.Minute)

	// Check that it landed.
	teacher.script = nil // from here on, boards and ids vary
	puzzle := teacher.run("puzzle difficulty:medium")
	together(t, class, func(i int, student member) {
		if i < 8 {
			student.play(puzzle, losingMove(student.t, puzzle.heaps())).refuses("Not that one")
		}
		if i >= 3 {
			student.byXOR(puzzle).then().private().says("Correct!")
		}
	})
	eventually(t, "the puzzle shows every solver", func() bool { return strings.Contains(w.current(puzzle).Text, "Solved by 22 ") })
	teacher.tap(puzzle, "Reveal").says("Solved by 22 of the 25 who tried, 17 at the first try")

	together(t, class, func(_ int, student member) {
		student.finish(student.run("start heaps:random private:true"), member.byXOR).says("mastered")
	})
	ranking := teacher.run("leaderboard").pings()
	for i, student := range class {
		ranking.says(fmt.Sprintf("%s · 1 mastered, %d win", student.mention(), 1-min(1, i/len(hosts))))
	}
}
