package ui

import "nimbot/internal/phrase"

// ExplainLabel is on a button that explains a position.
func ExplainLabel() phrase.Phrase { return phrase.New("Explain") }

// CancelLabel is on a button that says no.
func CancelLabel() phrase.Phrase { return phrase.New("Cancel") }

// BackLabel is on a button that returns to the previous step.
func BackLabel() phrase.Phrase { return phrase.New("Back") }

// NextLabel is on a button that goes to the next step.
func NextLabel() phrase.Phrase { return phrase.New("Next") }

// NoMoveLabel is the answer that a board is balanced.
func NoMoveLabel() phrase.Phrase { return phrase.New("No move wins") }

// PlayLabel is on a button that starts a game.
func PlayLabel() phrase.Phrase { return phrase.New("Play") }

// TestYourselfLabel is on a button that starts a test.
func TestYourselfLabel() phrase.Phrase { return phrase.New("Test yourself") }

// QuestionLabel is a member's place in an assignment or a lesson.
func QuestionLabel(number, questions int) phrase.Phrase {
	return phrase.New("Question {number} of {questions}",
		phrase.Int("number", number), phrase.Int("questions", questions))
}
