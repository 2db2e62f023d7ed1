package web

import (
	"context"
	"slices"
	"strings"
	"time"

	"nimbot/commands/chat"
	"nimbot/internal/phrase"
)

// requestTimeout bounds a request, during which every other waits.
const requestTimeout = 30 * time.Second

func (s *server) runCommand(ctx context.Context, who viewer, in input) (output, error) {
	s.channel.Lock()
	defer s.channel.Unlock()
	return s.runLine(ctx, who, in.Line)
}

func (s *server) runLine(ctx context.Context, who viewer, line string) (out output, err error) {
	req := who.request(chat.Slash)
	if req.Command, req.Options, err = s.spec.Parse(line); err != nil {
		return out, err
	}
	sub, _ := s.spec.Subcommand(req.Command)
	for i, o := range req.Options {
		if spec, _ := sub.Option(o.Name); spec.Type == chat.User {
			if req.Options[i], err = userOption(o); err != nil {
				return out, err
			}
		}
	}
	return s.answer(ctx, req, post{Author: who.ID, Command: req.Command, Typed: line}, nil)
}

func userOption(typed chat.Option) (chat.Option, error) {
	if p, ok := findPerson(everyone, typed.Value); ok {
		return chat.Option{Name: typed.Name, Value: p.ID, IsBot: p == bot}, nil
	}
	var names []string
	for _, p := range people {
		names = append(names, p.Name)
	}
	return chat.Option{}, phrase.Refuse("`{option}` must be one of: `{choices}`.",
		phrase.Text("option", typed.Name), phrase.Text("choices", strings.Join(names, "`, `")))
}

func (s *server) useControl(kind chat.Action) action {
	return func(ctx context.Context, who viewer, in input) (output, error) {
		s.channel.Lock()
		defer s.channel.Unlock()
		tapped := s.channel.find(in.Message, who)
		if tapped == nil {
			return output{}, phrase.Refuse("That message is gone. Type its command again.")
		}
		req := who.request(kind)
		req.Control, req.Value, req.OnPrivate = in.Control, in.Value, tapped.Private
		return s.answer(ctx, req, post{Author: who.ID}, tapped)
	}
}

func (s *server) answer(ctx context.Context, req chat.Request, cause post, tapped *post) (output, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	reply, err := s.handler.Handle(ctx, req)
	if err != nil {
		return output{}, err
	}
	written, err := s.channel.show(ctx, reply, cause, tapped)
	return output{Form: reply.Form, Written: written}, err
}

// shownMessage has no HTML if the page already shows it as it is.
type shownMessage struct {
	ID   int64  `json:"id"`
	HTML string `json:"html,omitempty"`
}

// listMessages gives the channel as a viewer sees it, or nothing if the page is up to date.
// Whoever would see nothing new since the server started is first shown the help.
func (s *server) listMessages(ctx context.Context, who viewer, in input) (out output, err error) {
	c := s.channel
	c.Lock()
	defer c.Unlock()
	if !slices.ContainsFunc(c.posts, func(p *post) bool { return p.isShownTo(who) && p.Version > c.opened }) {
		if _, err := s.runLine(ctx, who, "/nim help"); err != nil {
			return out, err
		}
	}
	if in.Seen == c.version {
		return out, nil
	}
	out.Version = c.version
	for _, p := range c.posts {
		if !p.isShownTo(who) {
			continue
		}
		shown := shownMessage{ID: p.ID}
		if p.Version > in.Seen {
			if shown.HTML, err = renderPost(p, who); err != nil {
				return output{}, err
			}
		}
		out.Messages = append(out.Messages, shown)
	}
	return out, nil
}
