package ui

import (
	"nimbot/commands/chat"
	"nimbot/engine"
	"nimbot/engine/variants"
	"nimbot/internal/phrase"
)

// LearnVerb opens the strategy of the rules that it carries or, with none, the course.
const LearnVerb Verb = "learn"

// LearnButton opens the course where the member left off.
func LearnButton(tone chat.Tone) Button {
	// Translators: a button that opens lessons on how to win.
	return Control{Verb: LearnVerb}.Button(phrase.New("Learn"), tone).WithEmoji("🎓")
}

// LearnRulesButton opens the strategy of a game, or the course if a member's own rule is too long for a control.
func LearnRulesButton(r engine.Rules, tone chat.Tone) Button {
	const roomForOtherVerbs = 10 // the strategy's own buttons carry the rules too
	b := LearnButton(tone)
	if c := RulesControl(LearnVerb, r); len(c.ID())+roomForOtherVerbs <= maxControlID {
		b.Control = c
	}
	return b
}

// NextStepVerb opens the lesson or variant that a member should try next.
const NextStepVerb Verb = "next-step"

// NextStepButton opens, privately, the lesson or variant that whoever taps it should try next.
func NextStepButton() Button {
	// Translators: a button that opens the next lesson or variant.
	return Control{Verb: NextStepVerb}.Button(phrase.New("What's next"), chat.Primary)
}

// NewGameVerb opens the screen that sets up a game by taps.
const NewGameVerb Verb = "new"

// NewGameButton opens, privately, the screen that sets up a game by taps.
func NewGameButton() Button {
	// Translators: a button that lets a member choose the rule, the board and the opponent.
	return Control{Verb: NewGameVerb}.Button(phrase.New("New game"), chat.Plain).WithEmoji("➕")
}

// MoveVerb makes a move in a game.
const MoveVerb Verb = "move"

// KeepVerb says no to a question, and changes nothing.
const KeepVerb Verb = "keep"

// KeepPlayingButton says no to ending a game.
func KeepPlayingButton() Button {
	return Control{Verb: KeepVerb}.Button(phrase.New("Keep playing"), chat.Plain)
}

// PlayVerb starts a game against the perfect bot.
const PlayVerb Verb = "play"

// PlayEasyVerb starts a game against the easy bot.
const PlayEasyVerb Verb = "play-easy"

// RulesFields are those of a control that names a variant and its flags.
type RulesFields struct {
	Variant string
	Misere  bool
	Max     int
}

// NamesVariant is false of a control that was made without rules.
func (f RulesFields) NamesVariant() bool { return f.Variant != "" }

// RulesControl carries a variant's name and its flags.
func RulesControl(v Verb, r engine.Rules) Control {
	return Control{Verb: v}.With(RulesFields{Variant: r.Variant.Name(), Misere: r.Misere, Max: r.Max})
}

// EasyPlayButton starts plain Nim against the easy bot.
func EasyPlayButton() Button {
	return RulesControl(PlayEasyVerb, variants.Classic()).Button(PlayLabel(), chat.Success)
}

// TestVerb starts a test.
const TestVerb Verb = "test"

// TestButton starts a test of some rules.
func TestButton(r engine.Rules, tone chat.Tone) Button {
	return RulesControl(TestVerb, r).Button(TestYourselfLabel(), tone)
}
