package call

import (
	"context"
	"slices"

	"nimbot/engine"
	"nimbot/engine/move"
	"nimbot/internal/phrase"
)

// Guard is how a command keeps answers from members who are meant to find them. Any part may be nil.
// It stops an accident and not a cheat, who could ask in a DM.
type Guard struct {
	// Asking refuses a position that the caller has typed, if the command is asking them that position.
	Asking func(ctx context.Context, c *Call, play engine.Game) error
	// Testing refuses any help with a position, however the caller came to it.
	Testing func(ctx context.Context, c *Call, play engine.Game) error
	// IsSecret reports, without writing anything, that a position's answer must not be shown in public.
	IsSecret func(ctx context.Context, c *Call, play engine.Game) (bool, error)
	// Shown records that the caller is shown a secret answer, and says what that has cost them.
	Shown func(ctx context.Context, c *Call, play engine.Game) (note phrase.Phrase, err error)
}

// RequireNotAsked comes before the answer to a position that the caller has typed, and before a game
// from it. Moderators are never refused.
func (c *Call) RequireNotAsked(ctx context.Context, play engine.Game) error {
	for _, cmd := range c.Commands {
		if cmd.Guard.Asking == nil || c.Moderator {
			continue
		}
		if err := cmd.Guard.Asking(ctx, c, play); err != nil {
			return err
		}
	}
	return nil
}

// RequireNotTested refuses help that would bear on a test that the caller is taking.
func (c *Call) RequireNotTested(ctx context.Context, play engine.Game) error {
	for _, cmd := range c.Commands {
		if cmd.Guard.Testing == nil {
			continue
		}
		if err := cmd.Guard.Testing(ctx, c, play); err != nil {
			return err
		}
	}
	return nil
}

// IsSecret reports whether a position's answer must not be shown in public. It costs the caller nothing.
func (c *Call) IsSecret(ctx context.Context, play engine.Game) (bool, error) {
	guard, err := c.secretKeeper(ctx, play)
	return guard != nil, err
}

// ShowAnswer is the last step before telling who wins a position, or how, since it may cost the caller
// a puzzle. If there is a note, the answer must be private: see ui.Screen.AddPrivateNote.
func (c *Call) ShowAnswer(ctx context.Context, play engine.Game) (note phrase.Phrase, err error) {
	if err := c.RequireNotTested(ctx, play); err != nil {
		return note, err
	}
	guard, err := c.secretKeeper(ctx, play)
	if guard == nil {
		return note, err
	}
	return guard.Shown(ctx, c, play)
}

func (c *Call) secretKeeper(ctx context.Context, play engine.Game) (*Guard, error) {
	for _, cmd := range c.Commands {
		if cmd.Guard.IsSecret == nil {
			continue
		}
		secret, err := cmd.Guard.IsSecret(ctx, c, play)
		if err != nil {
			return nil, err
		}
		if secret {
			return &cmd.Guard, nil
		}
	}
	return nil, nil
}

// SamePosition reports whether the answer to one position would give away the
// other's. Flags seldom change it, and a member's own rule can imitate any variant.
func SamePosition(a, b engine.Game) bool {
	first, second := a.Rules.Variant, b.Rules.Variant
	alike := first.Name() == second.Name() || !first.Named() || !second.Named()
	return alike && SameHeaps(a.Position.Heaps, b.Position.Heaps)
}

// SameHeaps disregards order and empty heaps, which would be an easy disguise.
func SameHeaps(a, b []int) bool { return slices.Equal(move.SortedSizes(a), move.SortedSizes(b)) }

// GuardOwnQuestion comes before a verdict on a typed position. For whoever typed
// it, that verdict is as good as an explanation of any position that they please.
func GuardOwnQuestion(ctx context.Context, c *Call, host string, play engine.Game) (phrase.Phrase, error) {
	if c.User != host {
		return phrase.Phrase{}, nil
	}
	if err := c.RequireNotAsked(ctx, play); err != nil {
		return phrase.Phrase{}, err
	}
	return c.ShowAnswer(ctx, play)
}
