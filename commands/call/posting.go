package call

import (
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"nimbot/commands/ui"
	"nimbot/internal/phrase"
)

// postPolicy keeps a channel quiet: by its server's settings, and by limiting each member's posts.
type postPolicy struct {
	*Caller
	posts *recentPosts
}

// KeepsPrivate reports whether a screen for one member must not be posted in public.
func (p postPolicy) KeepsPrivate() bool {
	return p.ForcedPrivate || p.Server.Private && !p.Moderator
}

// IsFlooding reports whether the caller has used up their public posts for now.
func (p postPolicy) IsFlooding() bool {
	return !p.Moderator && p.InSharedChat() && p.posts.count(p.poster(), p.Now) >= mostPosts
}

func (p postPolicy) poster() poster { return poster{channel: p.Channel, member: p.User} }

// RequirePublic refuses to begin something for other players where they could not see it.
func (p postPolicy) RequirePublic() error {
	switch {
	case !p.InSharedChat():
		return phrase.Refuse("Nobody else can see this chat. Try that in a server or in a chat with a friend, " +
			"or use `/nim start` to play me.")
	case p.ForcedPrivate:
		return phrase.Refuse("Only you can see my replies here, so nobody could join in. " +
			"That is because you don't have this server's Use External Apps permission. " +
			"You can still play me with `/nim start`.")
	case p.IsFlooding():
		return phrase.Refuse("You have made six posts here in half a minute. Wait a moment, then try that again.")
	}
	return nil
}

// Apply makes a response's new messages as quiet as they must be, and counts the public ones.
func (p postPolicy) Apply(r ui.Response) ui.Response {
	if r.Post != nil {
		p.restrict(r.Post)
	}
	for i := range r.Then {
		p.restrict(&r.Then[i])
	}
	return r
}

func (p postPolicy) restrict(s *ui.Screen) {
	if p.Server.NoPings {
		s.Named, s.Ping = append(s.Named, s.Ping...), nil
	}
	switch {
	case s.Private:
	case s.Audience == ui.OneMember && p.KeepsPrivate():
		s.Private = true
	case s.Audience != ui.OtherPlayers && p.IsFlooding():
		s.AddPrivateNote(phrase.New("Only you see this, because you have made six posts here in half a minute."))
	case s.Audience != ui.OtherPlayers || p.Command != MoveCommandName:
		p.posts.add(p.poster(), p.Now)
	}
}

// A member may make mostPosts public posts in a channel within postWindow.
const (
	mostPosts   = 6
	postWindow  = 30 * time.Second
	mostPosters = 10_000
)

type poster struct{ channel, member string }

// recentPosts is kept in memory: to forget it costs only a few more posts.
type recentPosts struct {
	mu    sync.Mutex
	times *simplelru.LRU[poster, []time.Time]
}

func newRecentPosts() *recentPosts {
	times, _ := simplelru.NewLRU[poster, []time.Time](mostPosters, nil) // fails only for a size below 1
	return &recentPosts{times: times}
}

func (p *recentPosts) count(who poster, now time.Time) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.within(who, now))
}

func (p *recentPosts) add(who poster, now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	times := append(p.within(who, now), now)
	p.times.Add(who, times[max(0, len(times)-mostPosts):])
}

func (p *recentPosts) within(who poster, now time.Time) []time.Time {
	times, _ := p.times.Peek(who)
	return slices.DeleteFunc(slices.Clone(times), func(t time.Time) bool { return now.Sub(t) >= postWindow })
}

// MoveCommandName is /nim move, whose boards don't count as posts.
const MoveCommandName = "move"
