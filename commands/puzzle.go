package commands

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"nimbot/engine"
	"nimbot/internal/render"
	"nimbot/sessions"
)

const (
	guessVerb     verb = "guess"
	typeGuessVerb verb = "type-guess"
	revealVerb    verb = "reveal"
)

var difficultyOption = OptionSpec{Name: "difficulty", Description: "How large the heaps are (default: medium)", Choices: choices("medium", "easy", "hard")}

var difficulties = map[string]engine.Difficulty{"easy": engine.Gentle, "medium": engine.Fair, "hard": engine.Hard}

var puzzleCommand = command{
	Spec:   Spec{Name: "puzzle", Description: "Find a winning move: the day's puzzle, or a new one", Options: []OptionSpec{variantOption, difficultyOption}},
	run:    puzzle,
	public: always,
	controls: map[verb]handler{
		guessVerb:     guess,
		typeGuessVerb: askMove(guessVerb),
		revealVerb:    reveal,
	},
}

func puzzle(ctx context.Context, c *call) (Reply, error) {
	rules, err := c.rules()
	if err != nil {
		return Reply{}, err
	}
	difficulty, err := c.choice(difficultyOption)
	if err != nil {
		return Reply{}, err
	}
	t, rng := sessions.NewTopic(c.Guild, c.User, sessions.Setup{}, c.now), c.rng
	if len(c.Options) == 0 {
		today := c.now.UTC().Truncate(24 * time.Hour)
		t.Day, rng = today.Format(time.DateOnly), rand.New(rand.NewPCG(uint64(today.Unix()), 0))
	}
	if t.Play, err = engine.NewGame(rules, engine.Puzzle(rules, difficulties[difficulty], rng)); err != nil {
		return Reply{}, err
	}
	m, err := c.puzzleView(ctx, t)
	if err != nil {
		return Reply{}, err
	}
	return Reply{Post: &m}, c.store.AddTopic(ctx, t)
}

func (c *call) puzzleView(ctx context.Context, t *sessions.Topic) (Message, error) {
	n, err := c.store.Solvers(ctx, t)
	if err != nil {
		return Message{}, err
	}
	title := choose(t.Day == "", "Puzzle", "Puzzle of "+t.Day)
	if t.Revealed {
		score := fmt.Sprintf("Solved by %d of the %d who tried, %d at the first try.", n.Solved, n.Tried, n.FirstTry)
		return c.summary(ctx, t, title+". "+choose(n.Tried == 0, "Nobody answered.", score))
	}
	st, answer := t.Play.State, control{verb: guessVerb, key: t.ID, numbers: []int{0}}
	// An answer in steps would come from a private message, whose token can't update the count.
	rows := []Row{buttons(typeButton(typeGuessVerb, answer, st.Rules, "Answer"))}
	if st.Legal()[0].Heap2 == 0 {
		rows = picker{st, answer}.rows(nil)
	}
	return Message{
		Text: lines(bold(title+" · find a winning move"), render.Heading(st.Rules)+". "+st.Rules.Rule(), render.Heaps(st.Position.Heaps),
			fmt.Sprintf("Solved by %d so far.", n.Solved), small("Only you see your answer.")),
		Picture: picture(c.pictures.Board(st)),
		Rows:    append(rows, buttons(control{verb: revealVerb, key: t.ID}.button("Reveal", Plain))),
	}, nil
}

// updatePuzzle shows the puzzle as it is now, even if others answer or reveal it meanwhile.
func (c *call) updatePuzzle(ctx context.Context) (Reply, error) {
	refresh := func(ctx context.Context) (Message, error) {
		t, err := c.topic(ctx)
		if err != nil {
			return Message{}, err
		}
		return c.puzzleView(ctx, t)
	}
	m, err := refresh(ctx)
	return Reply{Update: &m, Refresh: refresh}, err
}

func guess(ctx context.Context, c *call) (Reply, error) {
	t, err := c.topic(ctx)
	if err != nil {
		return Reply{}, err
	}
	if t.Revealed {
		return Reply{}, refuse("This puzzle has been revealed, so answers no longer count. Use `/nim puzzle difficulty:medium` for a new one.")
	}
	act, _, err := c.pick(t.Play.State)
	if err != nil || act.Move.IsZero() {
		return Reply{}, cmp.Or[error](err, errUnknown)
	}
	s, err := c.strategy(ctx, t.Play)
	if err != nil {
		return Reply{}, err
	}
	after := t.Play.Position.After(act.Move)
	right := s.Lost(after)
	if err := c.attend(ctx, t); err != nil {
		return Reply{}, err
	}
	if err := c.store.Answer(ctx, c.ID, t, c.User, right); err != nil {
		return Reply{}, err
	}
	tried := fmt.Sprintf("Taking %s leaves %s", act.Move.Words(), engine.FormatHeaps(after.Heaps))
	if !right {
		return whisper("Not that one. " + tried + ", and " + punishment(s, after) + ". Try again."), nil
	}
	text := "Correct! " + tried + ", where whoever moves loses."
	if t.Play.MustPropose() {
		text += " It will be vetoed, but you have a second winning move for that."
	}
	reply, err := c.updatePuzzle(ctx)
	reply.Then = []Message{{Text: text, Private: true}}
	return reply, err
}

// punishment is how the opponent wins a position that was left to them.
func punishment(s *engine.Strategy, p engine.Position) string {
	for _, m := range s.Winning(p).First(1) {
		return fmt.Sprintf("the winning reply is to take %s, which leaves you %s", m.Words(), engine.FormatHeaps(p.After(m).Heaps))
	}
	return "that was the last move, which loses"
}

func reveal(ctx context.Context, c *call) (Reply, error) {
	t, err := c.topic(ctx)
	if err != nil {
		return Reply{}, err
	}
	if err := c.presides(t.Host, t.HostActed, "You can answer with the puzzle's move controls."); err != nil {
		return Reply{}, err
	}
	if t.Revealed = true; c.User == t.Host {
		t.HostActed = c.now
	}
	if err := c.store.UpdateTopic(ctx, t); err != nil {
		return Reply{}, err
	}
	return c.updatePuzzle(ctx)
}
