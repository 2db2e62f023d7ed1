package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAChannelVotesItsWayThroughAGame(t *testing.T) {
	w := newWorld(t)
	script := newTranscript(t, "group")
	host, early, late := script.cast("Host", w.member()), script.cast("Early", w.member()), script.cast("Late", w.member())

	board := host.run("group heaps:3 5 style:smallest").posted()
	host.tap(board, "Close vote").refuses("Nobody has voted")
	early.play(board, "1:1").refuses("Your vote is in", "1:1")
	early.play(board, "2:2").refuses("2:2")
	late.run("move move:1:3").refuses("Your vote is in")
	late.run("move move:1:9").refuses("You can take")
	w.restart()

	if seen := w.member().Sees(); len(seen) != 1 || seen[0].Text != board.Text {
		t.Fatalf("before the tally the channel sees %v", seen)
	}
	host.tap(board, "Count").refuses("2 votes").omits("2:2")
	late.tap(board, "Close vote").refuses("for the host")
	next := host.tap(board, "Close vote").inPlace().says("1 for 2:2, 1 for 1:3", "earliest", "I took 1").shows("2 3")
	ballot := late.play(board, "2:1").refuses("not counted").shows("2 3")
	host.tap(board, "Close vote").inPlace().shows("2 3")

	late.play(ballot, "1:2").inPlace().says("Your vote is in")
	end := host.tap(next, "Close vote").says("I win")
	host.tap(host.tap(end, "Review").posted().says("Move 3 threw the game"), "Try again from here").posted().says("Vote").shows("2 3")
}

func TestSimultaneousVotesAllCount(t *testing.T) {
	w := newWorld(t)
	host := w.member()
	board := host.run("group heaps:20 20")
	together(t, w.members(60), func(i int, m member) { m.play(board, fmt.Sprintf("1:%d", i%11+1)).refuses("Your vote is in") })
	host.tap(board, "Close vote").says("Tally of 60 votes", "15 for other moves")
}

// A vote is either confirmed and counted, or refused and not.
func TestVotesThatRaceTheCloseAreCountedOrRefused(t *testing.T) {
	w := newWorld(t)
	host := w.member()
	board := host.run("group heaps:20 20")
	host.play(board, "1:1")
	members := slices.Insert(w.members(30), 15, host)
	confirmed := make([]int, len(members))
	together(t, members, func(i int, m member) {
		if m.ID == host.ID {
			m.tap(board, "Close vote").inPlace()
			confirmed[i] = 1
		} else if a := m.play(board, "1:1").private(); strings.HasPrefix(a.Text, "Your vote is in") {
			confirmed[i] = 1
		} else {
			a.says("not counted")
		}
	})
	total := 0
	for _, n := range confirmed {
		total += n
	}
	w.current(board).says(fmt.Sprintf(" %d for 1:1.", total)).shows("19 19")
}

func TestWhoMayCloseAVote(t *testing.T) {
	w := newWorld(t)
	host, voter := w.member(), w.member()
	board := host.run("group heaps:9 9")
	voter.play(board, "1:1")
	for _, label := range []string{"Close vote", "Explain", "Resign"} {
		voter.tap(board, label).refuses("for the host")
	}
	voter.run("group").refuses("for the host")
	voter.run("explain variant:classic").shows("3 4 5")
	board = w.moderator().tap(board, "Close vote").shows("8 8")

	w.wait(14 * time.Minute)
	host.play(board, "1:1")
	w.wait(14 * time.Minute)
	voter.tap(board, "Close vote").refuses("for the host")
	w.wait(time.Minute)
	board = voter.tap(board, "Close vote").shows("7 7")
	host.tap(board, "Undo").shows("8 8").omits("Tally")
}

func TestVotesInStepsStayPrivate(t *testing.T) {
	w := newWorld(t)
	host, voter := w.member(), w.member()
	for typed, move := range map[string]string{"variant:double": "2:1 3:2", "variant:specker": "2:1 3:+2", "heaps:1 2 3 4 99": "5:40"} {
		host, voter := host.in(w.guild.Channel()), voter
		voter = voter.in(host.Channel)
		board := host.run("group " + typed)
		voter.play(board, move).private().says("Your vote is in", move)
		w.current(board).expect(w.current(board).String() == board.String(), "the board untouched")
		host.tap(board, "Close vote").says("1 for " + move)
	}
}

func TestAChannelVotesOnAVeto(t *testing.T) {
	w := newWorld(t)
	host := w.member()
	board := host.run("group variant:veto first:bot heaps:2 3 4").says("Vote to allow it or veto it")
	w.member().tap(board, "Veto").refuses("Your vote is in: veto")
	host.tap(board, "Close vote").says("1 for veto", "The channel vetoed")
}

func TestTypedCommandsGoToTheGroupUnlessTheMemberHasPlayedSince(t *testing.T) {
	w := newWorld(t)
	player := w.member()
	player.run("start heaps:9 9")
	w.member().run("group heaps:5 6")
	own := player.tap(player.run("board").shows("5 6").then().private(), "Show my game").shows("9 9")
	player.play(own, "1:1")
	player.run("board").shows("8 8")
	player.run("resign").says("You resigned")
	player.run("board").shows("5 6")
}

func TestAVoterWithAGameOfTheirOwnIsAskedWhichToResign(t *testing.T) {
	w := newWorld(t)
	player := w.member()
	player.run("start heaps:9 9 private:true")
	w.member().run("group heaps:5 6")
	player.run("resign").refuses("until you choose").omits("channel's game]")
	w.wait(time.Hour)
	question := player.run("resign")
	question.expect(question.offers("Resign the channel's game"), "both games offered")
	player.tap(question, "Resign my game").inPlace().says("You resigned").shows("9 9")
	player.run("board").shows("5 6").says("Vote")
	player.in(w.DM()).run("group").refuses("Nobody else")
}
