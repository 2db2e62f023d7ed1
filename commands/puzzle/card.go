package puzzle

import (
	"context"
	"strings"

	"nimbot/commands/call"
	"nimbot/commands/ui"
	"nimbot/engine/deal"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

// puzzleCard is the message that everyone sees. Answers are given on private copies.
func puzzleCard(ctx context.Context, c *call.Call, p *sessions.Puzzle) (ui.Screen, error) {
	if p.Revealed {
		return revealedCard(ctx, c, p)
	}
	solved, err := countSolvers(ctx, c.Store, p)
	if err != nil {
		return ui.Screen{}, err
	}
	st := p.Play.State
	var count phrase.Phrase
	if !p.Private {
		count = phrase.New("Solved by {solved} so far.", phrase.Int("solved", solved))
	}
	return ui.Screen{
		Text:     phrase.Lines(puzzleHeader(p), ui.HeapsLines(st), count, cardNotes(c, p)),
		Picture:  c.Pictures.Position(st.Rules, st.Position),
		Rows:     []ui.Row{ui.Buttons(answerButton(p), revealButton(p))},
		Private:  p.Private,
		Language: call.LanguageOf(p.Setup),
		Subject:  cardSubject(p),
	}, nil
}

func cardNotes(c *call.Call, p *sessions.Puzzle) phrase.Phrase {
	secrecy := phrase.New("Only you see your answer.")
	switch {
	case p.IsDaily():
		return phrase.Lines(ui.Small(phrase.Sentences(secrecy, revealWarning())), ui.Small(nextPuzzleLine(c, p.Day)))
	case p.Private || !c.InSharedChat():
		return phrase.Phrase{}
	}
	return ui.Small(phrase.Sentences(secrecy,
		phrase.New("{host} can tap **Reveal** to show everyone the solution.", ui.Member("host", p.Host))))
}

// sharesCount reports that a card counts the solvers of a day's puzzle in its whole server.
func sharesCount(p *sessions.Puzzle) bool { return p.IsDaily() && p.Guild != "" }

func countSolvers(ctx context.Context, store *sessions.Store, p *sessions.Puzzle) (int, error) {
	if sharesCount(p) {
		return store.DaySolvers(ctx, p.Guild, p.Day)
	}
	solvers, err := store.Solvers(ctx, p)
	return solvers.Solved, err
}

// cardSubject is the same for cards that read alike, so that one answer brings them all up to date.
func cardSubject(p *sessions.Puzzle) string {
	if !sharesCount(p) {
		return p.ID
	}
	return strings.Join([]string{p.Guild, string(p.Day), p.Language, move.FormatHeaps(p.Play.Start())}, "/")
}

// latestCard rebuilds a card that others may be answering or revealing meanwhile.
func latestCard(c *call.Call, p *sessions.Puzzle) ui.Builder {
	return func(ctx context.Context) (ui.Screen, error) {
		latest, err := c.Store.Puzzle(ctx, p.ID)
		if err != nil {
			return ui.Screen{}, err
		}
		return puzzleCard(ctx, c, latest)
	}
}

// updateCard updates the tapped card, which also renews the token that edits its count.
func updateCard(ctx context.Context, c *call.Call, p *sessions.Puzzle, then ...ui.Screen) (ui.Response, error) {
	card, err := puzzleCard(ctx, c, p)
	return ui.Response{Update: &card, Rebuild: latestCard(c, p), Then: then}, err
}

func puzzleTitle(p *sessions.Puzzle) phrase.Phrase {
	if p.IsDaily() {
		return ui.Dotted(phrase.New("Puzzle of {date}", phrase.Text("date", string(p.Day))), gradeNames[p.Difficulty])
	}
	return phrase.New("Puzzle")
}

var gradeNames = map[deal.Difficulty]phrase.Phrase{
	// Translators: how hard a puzzle is.
	deal.Easy: phrase.New("Easy"),
	// Translators: how hard a puzzle is.
	deal.Medium: phrase.New("Medium"),
	// Translators: how hard a puzzle is.
	deal.Hard: phrase.New("Hard"),
}

func puzzleHeader(p *sessions.Puzzle) phrase.Phrase {
	return phrase.Lines(ui.RulesHeader(puzzleTitle(p), p.Play.Rules), call.TaskLine(p.Typed))
}

func revealedCard(ctx context.Context, c *call.Call, p *sessions.Puzzle) (ui.Screen, error) {
	n, err := c.Store.Solvers(ctx, p)
	if err != nil {
		return ui.Screen{}, err
	}
	var score phrase.Phrase
	switch {
	case p.Private:
	case n.Tried == 0:
		score = phrase.New("Nobody answered.")
	default:
		score = phrase.New("Solved by {solved} of the {tried} who tried. Right at the first try: {first}.",
			phrase.Int("solved", n.Solved), phrase.Int("tried", n.Tried), phrase.Int("first", n.FirstTry))
	}
	card, err := solution(ctx, c, p, score)
	card.Subject = p.ID
	return card, err
}
