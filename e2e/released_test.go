package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/internal/testkit/nimtest"
	"nimbot/sessions"
)

// These tests carry on from what the released binary stored and sent. They
// check what happens, and never how it is worded.

func TestReleasedGamesOfEveryVariantGoOn(t *testing.T) {
	afterUpgrade(t, format1, func(u upgraded) {
		const releasedVariants = 14
		variants := u.playOnEveryBoard()
		slices.Sort(variants)
		u.holds(len(slices.Compact(variants)) == releasedVariants, fmt.Sprint("every variant in ", variants))
	})
}

func TestReleasedWaysToChooseAMoveStillWork(t *testing.T) {
	afterUpgrade(t, format1, func(u upgraded) {
		u.tap("large heaps", "Heap 2 · 200 left").Refuses("/nim board") // a control that is gone
		owner := u.owner("large heaps")
		owner.Play(owner.Tap(owner.Run("board").Then(), "Show my game").Shows("100 200 300"), "2:150").InPlace()
		u.played("large heaps", 0, "2:150")
		u.holds(u.game("large heaps").Play.Rules.Misere, "a misère game")

		u.submitOld("memory, form", u.tap("memory", "Move"), "3:4").IsPrivate().HidesSizes()
		u.played("memory", 0, "3:4")

		chosen := u.tap("many heaps", "Choose a heap", "6").InPlace()
		chosen.Expect(len(chosen.Menus)+len(chosen.Buttons) > 0, "a choice of counts")
		u.owner("many heaps").Play(chosen, "6:2")
		u.played("many heaps", 0, "6:2")
	})
}

func TestReleasedHelpStillHelps(t *testing.T) {
	afterUpgrade(t, format1, func(u upgraded) {
		u.tap("hint", "Show the move").IsPrivate().Says("4 8 12") // what the move leaves
		u.tap("helped", "Undo").InPlace().Shows("7 9 12")
		u.tap("explanation", "Step by step").InPlace().Shows("3 5 9")
		u.tap("explanation, step", "Back").InPlace().Shows("3 5 9")
		u.tap("review", "Try again from here").Shows("3 4 5")
		u.holds(u.game("review") != nil, "a game to try again")
		u.tap("rules", "Play")
		u.holds(u.game("rules").Play.Rules.Variant.Name() == "large", "a game of the rules shown")
		u.tap("replace", "Start new game").Then().Shows("6 7 8")
		u.tap("lesson", "Heap 1 · 10 left", "2").IsPrivate().Says("8") // what the move leaves
		u.tap("lesson, second", "Skip").IsPrivate().Pictured()
	})
}

func TestReleasedGamesBetweenPeopleGoOn(t *testing.T) {
	afterUpgrade(t, format1, func(u upgraded) {
		u.tap("duel", "Heap 3 · 7 left", "2").InPlace().Shows("3 6 5")
		u.tap("duel", "Resign").InPlace().Shows("3 6 5") // from before that move, so it does nothing
		u.owner("duel").Tap(u.owner("duel").Run("resign"), "Yes, resign")
		u.holds(u.stats("duel").People == sessions.WinLoss{Lost: 1}, "the duel's result")

		u.tap("challenge", "Accept").InPlace().Shows("4 6 7")
		duel := u.game("challenge")
		u.holds(duel != nil && duel.Player(engine.First) == duel.Host, "the challenger to start, as was announced")

		u.tap("group", "Heap 1 · 8 left", "2").IsPrivate()
		u.tap("group", "Close vote").InPlace()
		group, err := u.store.Running(u.t.Context(), u.channel.ID, sessions.Everyone)
		check(u.t, err)
		var tally []string
		for _, count := range group.Tally {
			tally = append(tally, fmt.Sprint(count.Act, "=", count.Votes))
		}
		u.holds(slices.Equal(tally, []string{"3:4=2", "1:1=1", "1:2=1"}), fmt.Sprint("every vote in ", tally))
		u.holds(strings.HasPrefix(group.Play.Log(), "3:4,"), "the most voted move played")
	})
}

func TestReleasedResultsStillCount(t *testing.T) {
	afterUpgrade(t, format1, func(u upgraded) {
		won := u.stats("won")
		u.holds(slices.Equal(won.Mastered, []string{"classic"}), "the mastery kept")
		u.holds(won.Perfect == sessions.WinLoss{Won: 1} && len(won.Recent) == 1, "the win kept")
		u.member().Run("leaderboard").Says(u.owner("won").Mention())
		u.tap("won", "Rematch").Shows("3 4 5")
		u.tap("lost", "Easier").Says("medium bot")
		u.holds(u.game("lost").Level == engine.Medium, "an easier game")
	})
}

func TestReleasedPuzzlesCanBeSolvedOnce(t *testing.T) {
	afterUpgrade(t, format1, func(u upgraded) {
		solve := func(name, move string) int {
			heap, count, _ := strings.Cut(move, ":")
			u.tap(name, u.message(name).Controls[heap[0]-'1'].Label, count)
			return u.stats(name).Puzzles
		}
		daily := u.message("daily puzzle").Wins
		u.holds(u.stats("daily puzzle, solved").Puzzles == 1, "the day's puzzle still solved")
		u.holds(solve("daily puzzle, solved", daily) == 1, "the day's puzzle counted once")
		u.holds(solve("daily puzzle", nimtest.LosingMove(u.t, []int{1, 7, 4, 9})) == 0, "a wrong answer not counted")
		u.holds(solve("daily puzzle", daily) == 1, "the day's puzzle solved")
		u.holds(solve("puzzle", u.message("puzzle").Wins) == 2, "a second puzzle solved")
		u.tap("revealed puzzle", "Step by step").Shows("12 11 16")
	})
}

func TestNoReleasedControlFindsItsGameMissing(t *testing.T) {
	afterUpgrade(t, format1, upgraded.useEveryControl)
}

// playOnEveryBoard checks that first controls make the moves that they made when released. It lists the variants.
func (u upgraded) playOnEveryBoard() (variants []string) {
	for _, old := range u.messages {
		if old.Plays == "" {
			continue
		}
		before := u.game(old.Name).Play
		u.holds(move.FormatHeaps(before.Position.Heaps) == old.Heaps, old.Name+" at "+old.Heaps)
		u.tapFirstChoice(old.Name, old.Controls[0]).InPlace().Pictured()
		u.played(old.Name, before.Len(), old.Plays)
		variants = append(variants, before.Rules.Variant.Name())
	}
	return variants
}

func (u upgraded) useEveryControl() {
	var notFound []string
	for _, id := range []string{"move/no-such-game//1.1", "page/no-such-topic//1"} {
		m := u.member()
		notFound = append(notFound, m.TapID(m.Run("help"), id).Text)
	}
	for _, old := range u.messages {
		for _, c := range old.Controls {
			if got := u.tapFirstChoice(old.Name, c); slices.Contains(notFound, got.Text) {
				u.t.Errorf("%s, %s (%s): %s", old.Name, c.Label, c.ID, got.Text)
			}
		}
	}
	open, err := u.store.Open(u.t.Context(), u.channel.ID)
	check(u.t, err)
	u.holds(len(open) == 0, "every game ended by the last message's control")
}
