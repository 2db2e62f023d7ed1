package race

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"nimbot/commands/call"
	"nimbot/commands/chat"
	"nimbot/commands/quiz"
	"nimbot/commands/ui"
	"nimbot/internal/phrase"
	"nimbot/render"
	"nimbot/sessions"
)

// How many runners a card lists, and how many when a long rule leaves less room or they are drawn as bars.
const (
	mostListed = 25
	topFew     = 10
)

// card is the message that everyone sees, with the runs as they stand, best first.
func card(race *sessions.QuestionSet, runs []*sessions.Worksheet, now time.Time) ui.Screen {
	control := func(v ui.Verb) ui.Control { return ui.Control{Verb: v, Key: race.ID} }
	s := ui.Screen{Audience: ui.OtherPlayers, Private: race.Private, Language: race.Language, Subject: race.ID}
	title := ui.Dotted(raceLabel(), phrase.Plural(race.Minutes, "{count} minute", "{count} minutes"))
	var head phrase.Phrase
	if isOver(race, now) {
		head = phrase.Lines(ui.Bold(title), race.Rules.Heading(), outcome(runs))
		s.Picture = chart(runs)
		s.Rows = []ui.Row{ui.Buttons(againButton(race), quiz.MyScoreButton(control(joinVerb)))}
	} else {
		head = phrase.Lines(ui.RulesHeader(title, race.Rules), invitation(race))
		s.Rows = []ui.Row{ui.Buttons(
			// Translators: a button that enters a race.
			control(joinVerb).Button(phrase.New("Join"), chat.Success).WithEmoji("🙋"),
			// Translators: a button that closes a race for everyone.
			control(finishVerb).Button(phrase.New("Finish"), chat.Plain).WithEmoji("🏁"),
		)}
	}
	s.Text = ui.Paragraphs(head, standings(race, runs, mostListed))
	s.Brief = ui.Paragraphs(head, standings(race, runs, topFew))
	for _, run := range runs[:min(len(runs), mostListed)] {
		s.Named = append(s.Named, run.Member)
	}
	return s
}

// Translators: a noun. A contest against the clock.
func raceLabel() phrase.Phrase { return phrase.New("Race") }

func againButton(race *sessions.QuestionSet) ui.Button {
	return ui.Control{Verb: againVerb, Key: race.ID}.Button(phrase.New("Race again"), chat.Success).WithEmoji("🔁")
}

func invitation(race *sessions.QuestionSet) phrase.Phrase {
	how := phrase.New("Find a winning move on as many boards as you can. They get harder. Three misses end your run.")
	start := phrase.New("Your clock starts when you tap **Join**.")
	if race.Private {
		return phrase.Lines(how, start)
	}
	return phrase.Lines(how, phrase.Sentences(start, phrase.New("Your name and score will be shown here.")),
		ui.Small(phrase.New("The race closes {when}, or when {host} or a moderator taps **Finish**.",
			phrase.Of("when", ui.Timestamp(race.Created.Add(openFor), ui.Relative)), ui.Member("host", race.Host))))
}

func hasScore(runs []*sessions.Worksheet) bool { return len(runs) > 0 && runs[0].Score > 0 }

func outcome(runs []*sessions.Worksheet) phrase.Phrase {
	if len(runs) < 2 || !hasScore(runs) {
		return phrase.New("The race is over.")
	}
	return ui.Enclose("🏆 ", phrase.New("The race is over. {winner} wins!", ui.Member("winner", runs[0].Member)), "")
}

func standings(race *sessions.QuestionSet, runs []*sessions.Worksheet, most int) phrase.Phrase {
	var lines []phrase.Phrase
	for i, run := range runs[:min(len(runs), most)] {
		line := fmt.Sprintf("%d. %s · **%d**", i+1, ui.Mention(run.Member), run.Score)
		if seconds := int(run.TimeToScore().Seconds()); run.Score > 0 {
			line += fmt.Sprintf(" · %d:%02d", seconds/60, seconds%60)
		}
		lines = append(lines, phrase.Verbatim(line))
	}
	var notes []phrase.Phrase
	if len(runs) > most {
		notes = append(notes, phrase.Plural(len(runs), "{count} runner in all.", "{count} runners in all."))
	}
	if hasScore(runs) {
		notes = append(notes,
			phrase.New("Each line shows boards solved and time taken. The quicker runner wins a tie."))
	}
	if race.Withdrawn > 0 {
		notes = append(notes, phrase.Plural(race.Withdrawn,
			"{count} run was withdrawn with `/nim forget`.", "{count} runs were withdrawn with `/nim forget`."))
	}
	return phrase.Lines(phrase.Lines(lines...), ui.Small(phrase.Sentences(notes...)))
}

func chart(runs []*sessions.Worksheet) render.Image {
	if len(runs) == 0 {
		return render.Image{}
	}
	var bars []render.Bar
	var scores []int
	for i, run := range runs[:min(len(runs), topFew)] {
		bars = append(bars,
			render.Bar{Label: "#" + strconv.Itoa(i+1), Value: run.Score, Marked: i == 0 && run.Score > 0})
		scores = append(scores, run.Score)
	}
	return render.Bars(bars, phrase.New("A bar chart of the best scores, from first place down: {scores}.",
		phrase.Of("scores", phrase.List(phrase.Numbers(scores)...))))
}

func latestCard(c *call.Call, race *sessions.QuestionSet) ui.Builder {
	return func(ctx context.Context) (ui.Screen, error) {
		latest, err := c.Store.QuestionSet(ctx, race.ID)
		if err != nil {
			return ui.Screen{}, err
		}
		runs, err := c.Store.Runs(ctx, latest)
		return card(latest, runs, c.Store.Now()), err
	}
}

func cardChanged(c *call.Call, race *sessions.QuestionSet) []ui.Change {
	return []ui.Change{{Subject: race.ID, Language: race.Language, Private: race.Private, Latest: latestCard(c, race)}}
}

// updateCard answers a tap on the card, which also renews the token that edits its standings.
func updateCard(ctx context.Context, c *call.Call, race *sessions.QuestionSet) (ui.Response, error) {
	build := latestCard(c, race)
	s, err := build(ctx)
	return ui.Response{Update: &s, Rebuild: build, Changed: cardChanged(c, race)}, err
}
