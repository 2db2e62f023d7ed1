package ui

import (
	"context"

	"nimbot/commands/chat"
	"nimbot/internal/phrase"
	"nimbot/render"
)

// Response is a Reply whose words are still phrases.
type Response struct {
	Post        *Screen
	Update      *Screen
	Form        *Form
	Suggestions []Choice
	Then        []Screen
	Changed     []Change
	Rebuild     Builder
}

// Builder makes a screen from what is stored at the moment of the call.
type Builder func(context.Context) (Screen, error)

// Change says that earlier screens are out of date. Its Subject, Language and Private are those of what Latest builds.
type Change struct {
	Subject  string
	Language string
	Private  bool
	Latest   Builder
}

// ChangeTo puts a screen in place of the earlier ones with its Subject. It suits
// a state that no other member is changing meanwhile, such as a game's end.
func ChangeTo(s Screen) Change {
	latest := func(context.Context) (Screen, error) { return s, nil }
	return Change{Subject: s.Subject, Language: s.Language, Private: s.Private, Latest: latest}
}

// Screen is a Message whose words are still phrases.
type Screen struct {
	Text    phrase.Phrase
	Brief   phrase.Phrase // stands in for a text that turns out too long
	Picture render.Image
	File    *chat.File
	Rows    []Row
	Ping    []string
	Named   []string
	Subject string

	Private  bool
	Audience Audience
	// Language keeps a public screen in the language that it began in. A new one needs none.
	Language string
}

// AddPrivateNote makes a screen private, under a note that says why. With no note it does nothing.
func (s *Screen) AddPrivateNote(note phrase.Phrase) {
	if note.IsZero() {
		return
	}
	s.Private, s.Text = true, phrase.Lines(Small(note), s.Text)
	if !s.Brief.IsZero() {
		s.Brief = phrase.Lines(Small(note), s.Brief)
	}
}

// Audience is whom a public screen serves, and so when it may be made private instead.
type Audience int

// The audiences of a public screen.
const (
	OneMember    Audience = iota // a solo game, an explanation, rules or a puzzle
	TheChannel                   // of interest to all, but it can be read alone
	OtherPlayers                 // it is of no use unless others see it
)

// Row is a menu, or up to five buttons.
type Row struct {
	Menu    *Menu
	Buttons []Button
}

// Menu lets a member pick one choice.
type Menu struct {
	Control     Control
	Placeholder phrase.Phrase
	Choices     []Choice
}

// Choice is an entry of a menu, or a suggestion.
type Choice struct {
	Label       phrase.Phrase
	Value       string
	Description phrase.Phrase
}

// Button is a control with one action.
type Button struct {
	Control  Control
	Label    phrase.Phrase
	Tone     chat.Tone
	Emoji    string // stands before the label, and means the same in every language
	Disabled bool
}

// WithEmoji is the button with an emoji before its label.
func (b Button) WithEmoji(emoji string) Button {
	b.Emoji = emoji
	return b
}

// Form asks for one line of text.
type Form struct {
	Control     Control
	Title       phrase.Phrase
	Label       phrase.Phrase
	Placeholder phrase.Phrase
}

// Buttons is a row of buttons.
func Buttons(all ...Button) Row { return Row{Buttons: all} }

// PrivateReply is a new private message.
func PrivateReply(text phrase.Phrase, rows ...Row) Response {
	return Response{Post: &Screen{Text: text, Rows: rows, Private: true}}
}

// ButtonRefusal is a refusal with buttons that offer an alternative.
type ButtonRefusal struct {
	Reason  phrase.Phrase
	Buttons []Button
}

func (d *ButtonRefusal) Error() string { return d.Reason.String() }
