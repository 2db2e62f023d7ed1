package assign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"nimbot/commands/call"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/engine/variants"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// readPositions reads "3 4 5 | 2 2".
func readPositions(rules engine.Rules, text string, languages []phrase.Language) ([]engine.Game, error) {
	typed, err := variants.SplitPositions(text, rules, languages...)
	if err != nil {
		return nil, inAssignsOptions(err)
	}
	if len(typed) > mostQuestions {
		return nil, phrase.Refuse("An assignment can have at most {most} positions. Yours has {given}.",
			phrase.Int("most", mostQuestions), phrase.Int("given", len(typed)))
	}
	positions := make([]engine.Game, len(typed))
	for i, heaps := range typed {
		play, err := call.ReadQuestion(rules, heaps, languages)
		if refusal, ok := errors.AsType[*phrase.Refusal](inAssignsOptions(err)); ok {
			return nil, refusePosition(i+1, refusal.Reason)
		}
		if err != nil {
			return nil, err
		}
		positions[i] = play
	}
	return positions, nil
}

// inAssignsOptions corrects the command that a refusal suggests: other commands take heaps, and this one positions.
func inAssignsOptions(err error) error {
	misplaced, ok := errors.AsType[*engine.Misplaced](err)
	if !ok {
		return err
	}
	meant := strings.Replace(misplaced.Options(), call.HeapsOption.Name+":", positionsOption.Name+":", 1)
	return &phrase.Refusal{Reason: misplaced.Suggest("`/nim assign " + meant + "`")}
}

func refusePosition(number int, why phrase.Phrase) error {
	return &phrase.Refusal{Reason: phrase.Lines(
		phrase.New("I can't use position {number}.", phrase.Int("number", number)),
		why,
		phrase.New("Put `|` between positions, as in `positions:3 4 5 | 2 2 | 1 6 7`."),
	)}
}

// echoPositions privately shows a teacher their positions as they were read.
func echoPositions(a *sessions.QuestionSet, positions []engine.Game) []ui.Screen {
	const inAMessage = 10 // of the largest positions
	var lines []phrase.Phrase
	for i, play := range positions {
		lines = append(lines, phrase.Verbatim(fmt.Sprintf("%d. `%s`", i+1, move.FormatHeaps(play.Position.Heaps))))
	}
	var screens []ui.Screen
	for part := range slices.Chunk(lines, inAMessage) {
		screens = append(screens, ui.Screen{Private: true, Text: phrase.Lines(
			phrase.New("I read your positions like this. Each number is a heap."), phrase.Lines(part...),
			ui.Small(phrase.New("If one is wrong, delete the assignment from its {button}, and set it again.",
				quoteReport(a))))})
	}
	return screens
}
