package call

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"nimbot/commands/chat"
	"nimbot/commands/ui"
	"nimbot/engine"
	"nimbot/engine/variants"
	"nimbot/internal/locale"
	"nimbot/internal/phrase"
	"nimbot/sessions"
)

func game(t *testing.T, variant string, heaps ...int) engine.Game {
	t.Helper()
	v, err := variants.Find(variant)
	if err != nil {
		t.Fatal(err)
	}
	play, err := engine.NewGame(engine.Rules{Variant: v}, heaps)
	if err != nil {
		t.Fatal(err)
	}
	return play
}

func TestEveryButtonOfASmallBoardIsTheMoveThatItShows(t *testing.T) {
	play := game(t, "classic", 2, 0, 3)
	_, rows := Picker{State: play.State, To: Target{Verb: "move"}}.Step(nil)
	var got []string
	for _, row := range rows {
		for _, b := range row.Buttons {
			pick, err := ReadPick(&Caller{Request: chat.Request{Action: chat.Tap}, Tapped: b.Control}, play.State)
			if err != nil || !pick.Whole {
				t.Fatalf("%s gives %+v, %v", b.Label, pick, err)
			}
			got = append(got, b.Emoji+b.Label.String()+"="+pick.Act.String())
		}
		got = append(got, "|")
	}
	if want := "1️⃣−1=1:1 1️⃣−2=1:2 | 3️⃣−1=3:1 3️⃣−2=3:2 3️⃣−3=3:3 | |"; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOptionsOutsideTheirRangeAreRefusedByName(t *testing.T) {
	for _, given := range []chat.Option{
		{Name: "level", Value: "hard"}, {Name: "first", Value: "you"}, {Name: "show", Value: "all"},
		{Name: "max", Value: "0"}, {Name: "max", Value: "three"},
	} {
		_, err := Options{Given: []chat.Option{given}}.Setup(nil)
		refusal, ok := errors.AsType[*phrase.Refusal](err)
		if !ok || !strings.Contains(refusal.Reason.String(), "`"+given.Name+"` must be") {
			t.Errorf("%s:%s gives %v", given.Name, given.Value, err)
		}
	}
}

func TestAChoiceIsDeclaredInEachLanguageUnderOneValue(t *testing.T) {
	pseudo := locale.For(locale.Pseudo)
	spec := Command{Options: []Option{levelOption}}.Spec(Languages{{locale.Pseudo, pseudo}})
	easy := spec.Options[0].Choices[2]
	want := []chat.Translation{{Language: locale.Pseudo, Description: phrase.New("easy").In(pseudo)}}
	if easy.Label != "easy" || easy.Value != "easy" || !slices.Equal(easy.Translations, want) {
		t.Errorf("easy is declared as %+v", easy)
	}
}

func TestAScreenIsInItsOwnLanguageUnlessItIsPrivate(t *testing.T) {
	reader := Caller{Request: chat.Request{Locale: "en-GB"}}
	button := ui.Control{Verb: "next"}.Button(ui.NextLabel(), chat.Plain).WithEmoji("▶️")
	foreign := ui.NextLabel().In(locale.For(locale.Pseudo))
	for private, want := range map[bool]string{false: foreign, true: "Next"} {
		s := ui.Screen{
			Text: Quote(button, locale.Pseudo), Rows: []ui.Row{ui.Buttons(button)},
			Language: locale.Pseudo, Private: private,
		}
		m := Translate(reader, ui.Response{Post: &s}).Post
		if m.Rows[0].Buttons[0].Label != want || m.Text != "**▶️ "+foreign+"**" {
			t.Errorf("private: %t gives %+v", private, m)
		}
	}
}

func TestOnlyTheSeventhPostInHalfAMinuteIsMadePrivate(t *testing.T) {
	who := &Caller{Request: chat.Request{Guild: "g", Channel: "c", User: "u"}, Now: time.Unix(0, 0)}
	policy := postPolicy{Caller: who, posts: newRecentPosts()}
	isPrivate := func() bool { return policy.Apply(ui.Response{Post: &ui.Screen{}}).Post.Private }
	for post := 1; post <= 7; post++ {
		if isPrivate() != (post == 7) {
			t.Errorf("post %d has the wrong audience", post)
		}
	}
	if who.Now = who.Now.Add(postWindow); isPrivate() {
		t.Error("a post is still private half a minute later")
	}
}

func TestAGuardNeverAsksAModeratorAndChargesOnlyForAnAnswerShown(t *testing.T) {
	asked, shown := errors.New("asked"), 0
	guard := Guard{
		Asking:   func(context.Context, *Call, engine.Game) error { return asked },
		IsSecret: func(context.Context, *Call, engine.Game) (bool, error) { return true, nil },
		Shown: func(context.Context, *Call, engine.Game) (phrase.Phrase, error) {
			shown++
			return phrase.Verbatim("cost"), nil
		},
	}
	c, play := &Call{Services: Services{Commands: []Command{{}, {Guard: guard}}}}, game(t, "classic", 1, 2)
	if err := c.RequireNotAsked(t.Context(), play); !errors.Is(err, asked) {
		t.Errorf("a member gets %v", err)
	}
	c.Moderator = true
	if err := c.RequireNotAsked(t.Context(), play); err != nil {
		t.Errorf("a moderator gets %v", err)
	}
	if secret, err := c.IsSecret(t.Context(), play); !secret || err != nil || shown != 0 {
		t.Errorf("asking whether it is a secret gives %t, %v and %d charges", secret, err, shown)
	}
	if note, err := c.ShowAnswer(t.Context(), play); note.String() != "cost" || err != nil || shown != 1 {
		t.Errorf("showing it gives %q, %v and %d charges", note, err, shown)
	}
}

func TestAPositionIsTheSameInAnyOrderAndUnderARuleThatImitatesIt(t *testing.T) {
	asked := game(t, "classic", 3, 4, 5)
	for i, test := range []struct {
		typed engine.Game
		same  bool
	}{
		{game(t, "classic", 5, 0, 3, 4), true},
		{game(t, "take 1-9", 3, 4, 5), true},
		{game(t, "kayles", 3, 4, 5), false},
		{game(t, "classic", 3, 4, 6), false},
	} {
		if SamePosition(asked, test.typed) != test.same {
			t.Errorf("case %d: want %t", i, test.same)
		}
	}
}

func TestWhoControlsAGroupGame(t *testing.T) {
	start := time.Unix(0, 0)
	g := sessions.NewGame(sessions.Group, sessions.Place{}, "host", sessions.Setup{}, start)
	for i, test := range []struct {
		who  chat.Request
		idle time.Duration
		want bool
	}{
		{chat.Request{User: "host"}, 0, true},
		{chat.Request{User: "other", Moderator: true}, 0, true},
		{chat.Request{User: "other"}, hostIdleLimit - time.Second, false},
		{chat.Request{User: "other"}, hostIdleLimit, true},
	} {
		if c := (Caller{Request: test.who, Now: start.Add(test.idle)}); c.ControlsGame(g) != test.want {
			t.Errorf("case %d: want %t", i, test.want)
		}
	}
}
